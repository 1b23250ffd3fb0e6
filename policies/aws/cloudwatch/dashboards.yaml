_properties: &properties {region: us-east-1, metrics: [[AWS/Lambda, Errors, FunctionName, orders]]}

incomplete_dashboard:
  broken:
    board cloudwatch.Dashboard:
      dashboardName: orders
      dashboardBody: !json {widgets: [{type: metric, properties: {metrics: [[AWS/Lambda, Errors]]}}]}
  at: board.dashboardBody.widgets[0].properties.region
  fixed: {"board.dashboardBody.widgets[0].properties.region": us-east-1}
  valid: [{board.dashboardBody.widgets: []}]

invalid_widget_position:
  broken:
    board cloudwatch.Dashboard:
      {dashboardName: orders, dashboardBody: !json {widgets: [{type: metric, x: 24, "y": 0, properties: *properties}]}}
  at: board.dashboardBody.widgets[0].x
  fixed: {"board.dashboardBody.widgets[0].x": 12}

invalid_widget_metrics:
  broken:
    board cloudwatch.Dashboard:
      dashboardName: orders
      dashboardBody: !json {widgets: [{type: metric, properties: {region: us-east-1, metrics: [{expression: SUM(METRICS())}]}}]}
  at: board.dashboardBody.widgets[0].properties.metrics[0]
  fixed: {"board.dashboardBody.widgets[0].properties": *properties}
  valid:
    - "board.dashboardBody.widgets[0].properties.metrics":
        [[App, Errors, {id: m1}], ["...", {stat: Sum}], [{expression: m1 * 2}]]

invalid_widget_property:
  broken:
    board cloudwatch.Dashboard:
      dashboardName: orders
      dashboardBody: !json {widgets: [{type: metric, properties: {<<: *properties, yAxis: {left: {min: "0"}}, liveData: true}}]}
  at: board.dashboardBody.widgets[0].properties.yAxis.left.min
  fixed: {"board.dashboardBody.widgets[0].properties.yAxis.left.min": 0}
  valid:
    - "board.dashboardBody.widgets[0].properties":
        {<<: *properties, annotations: {horizontal: [{value: 1, color: "#d62728"}, [{value: 2}, {value: 3}]]}}
