_base: &base {comparisonOperator: GreaterThanThreshold, threshold: 1, evaluationPeriods: 3}
_alarm: &alarm {<<: *base, namespace: App, metricName: Errors, statistic: Sum, period: 60}
_metric: &metric {namespace: App, metricName: Errors, stat: Sum, period: 60}
_errors: &errors {id: errors, metric: *metric}
_rate: &rate {id: rate, expression: "FILL(errors, 0) / PERIOD(errors)", returnData: true}

more_datapoints_than_periods:
  broken:
    errors cloudwatch.MetricAlarm: {<<: *alarm, datapointsToAlarm: 5}
  at: errors.datapointsToAlarm
  fixed: {errors.datapointsToAlarm: 3}

incomplete_alarm:
  broken:
    errors cloudwatch.MetricAlarm: {<<: *base, namespace: App, metricName: Errors, statistic: Sum}
  at: errors.period
  fixed: {errors.period: 60}

invalid_alarm_period:
  broken:
    errors cloudwatch.MetricAlarm: {<<: *base, metricQueries: [{id: errors, returnData: true, metric: {<<: *metric, period: 5}}]}
  at: errors.metricQueries[0].metric.period
  fixed: {"errors.metricQueries[0].metric.period": 10}

evaluation_window_too_long:
  broken:
    errors cloudwatch.MetricAlarm: {<<: *alarm, period: 86400, evaluationPeriods: 14}
  at: errors.evaluationPeriods
  fixed: {errors.evaluationPeriods: 7}

invalid_metric_query:
  broken:
    errors cloudwatch.MetricAlarm: {<<: *base, metricQueries: [{id: error-count, metric: *metric, returnData: true}]}
  at: errors.metricQueries[0].id
  fixed: {"errors.metricQueries[0].id": errorCount}

too_many_alarm_metrics:
  broken:
    errors cloudwatch.MetricAlarm: {<<: *base, metricQueries: !list [{id: "m{n}", metric: *metric}, 11]}
  at: errors.metricQueries
  fixed: {errors.metricQueries: [*errors, *rate]}

empty_dimension:
  broken:
    errors cloudwatch.MetricAlarm: {<<: *alarm, dimensions: {Stage: ""}}
  at: errors.dimensions.Stage
  fixed: {errors.dimensions.Stage: live}

not_one_returned_query:
  broken:
    errors cloudwatch.MetricAlarm: {<<: *base, metricQueries: [{<<: *errors, returnData: true}, *rate]}
  at: errors.metricQueries
  fixed: {"errors.metricQueries[0].returnData": null}

anomaly_settings_mismatch:
  broken:
    errors cloudwatch.MetricAlarm:
      comparisonOperator: GreaterThanThreshold
      evaluationPeriods: 3
      thresholdMetricId: band
      metricQueries: [{<<: *errors, returnData: true}, {id: band, expression: ANOMALY_DETECTION_BAND(errors), returnData: true}]
  at: errors.comparisonOperator
  fixed: {errors.comparisonOperator: GreaterThanUpperThreshold}

invalid_alarm_expression:
  broken:
    errors cloudwatch.MetricAlarm:
      {<<: *base, metricQueries: [{id: all, expression: "SUM(SEARCH('{App} Errors', 'Sum', 60))", period: 60, returnData: true}]}
  at: errors.metricQueries[0].expression
  fixed: {errors.metricQueries: [*errors, *rate]}
  valid: [{errors.metricQueries: [*errors, {<<: *rate, expression: 'IF(errors > 1e3, SUM(METRICS("err")), 0)'}]}]

low_sample_setting_without_percentile:
  broken:
    errors cloudwatch.MetricAlarm: {<<: *alarm, evaluateLowSampleCountPercentiles: ignore}
  at: errors.evaluateLowSampleCountPercentiles
  fixed: {errors.statistic: null, errors.extendedStatistic: p99}

unsupported_alarm_action:
  broken:
    errors cloudwatch.MetricAlarm: {<<: *alarm, alarmActions: ["arn:aws:sqs:us-east-1:123456789012:alerts"]}
  at: errors.alarmActions[0]
  fixed: {errors.alarmActions: ["arn:aws:sns:us-east-1:123456789012:alerts"]}

invalid_alarm_rule:
  broken:
    outage cloudwatch.CompositeAlarm: {alarmName: outage, alarmRule: "ALARM(errors) OR\nALARM(latency)\n"}
  at: outage.alarmRule
  fixed: {outage.alarmRule: "ALARM(errors) OR\nALARM(latency)"}
  valid: [{outage.alarmRule: '(ALARM("a (b)") OR OK(c)) AND NOT (ALARM(d) AND TRUE)'}]

query_periods_differ:
  broken:
    errors cloudwatch.MetricAlarm: {<<: *base, metricQueries: [*errors, *rate, {id: calls, metric: {<<: *metric, period: 300}}]}
  at: errors.metricQueries[2].metric.period
  fixed: {"errors.metricQueries[2].metric.period": 60}

unsupported_alarm_character:
  broken:
    errors cloudwatch.MetricAlarm: {<<: *alarm, dimensions: {Service: "orders\n"}}
  at: errors.dimensions.Service
  fixed: {errors.dimensions.Service: orders}
