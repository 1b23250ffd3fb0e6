_daily: &daily
  scheduleExpression: rate(1 day)
  flexibleTimeWindow: {mode: "OFF"}
  target: {arn: $unknown, roleArn: $unknown}
_stop: &stop {arn: "arn:aws:scheduler:::aws-sdk:rds:stopDBInstance", roleArn: $unknown, input: !json {DbInstanceIdentifier: main}}

window_unfit_for_mode:
  broken:
    daily scheduler.Schedule: {<<: *daily, flexibleTimeWindow: {mode: FLEXIBLE}}
  at: daily.flexibleTimeWindow.maximumWindowInMinutes
  fixed: {daily.flexibleTimeWindow.maximumWindowInMinutes: 15}
  valid:
    - {daily.flexibleTimeWindow.mode: "OFF"}

role_does_not_trust_scheduler:
  broken:
    runner iam.Role:
      assumeRolePolicy: !json {Version: 2012-10-17, Statement: [{Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: events.amazonaws.com}}]}
    daily scheduler.Schedule: {<<: *daily, target: {<<: *stop, roleArn: $runner.arn}}
  at: daily.target.roleArn
  fixed: {"runner.assumeRolePolicy.Statement[0].Principal.Service": scheduler.amazonaws.com}

target_parameters_unfit:
  broken:
    daily scheduler.Schedule: {<<: *daily, target: {arn: "arn:aws:events:us-east-1:123456789012:event-bus/shop", roleArn: $unknown}}
  at: daily.target.eventbridgeParameters
  fixed: {daily.target.eventbridgeParameters: {detailType: tick, source: shop}}

target_type_unsupported:
  broken:
    daily scheduler.Schedule: {<<: *daily, target: {<<: *stop, arn: "arn:aws:scheduler:::aws-sdk:rds:StopDBInstance"}}
  at: daily.target.arn
  fixed: {daily.target.arn: "arn:aws:scheduler:::aws-sdk:rds:stopDBInstance"}

target_input_malformed:
  - broken:
      daily scheduler.Schedule: {<<: *daily, target: {arn: "arn:aws:lambda:us-east-1:123456789012:function:report", roleArn: $unknown, input: daily}}
    at: daily.target.input
    fixed: {daily.target.input: !json {period: daily}}
    valid:
      - {daily.target.arn: "arn:aws:sqs:us-east-1:123456789012:jobs"}
  - broken:
      daily scheduler.Schedule: {<<: *daily, target: {<<: *stop, input: !json {DBInstanceIdentifier: main}}}
    at: daily.target.input.DBInstanceIdentifier
    fixed: {daily.target: *stop}

dates_out_of_order:
  broken:
    daily scheduler.Schedule: {<<: *daily, startDate: "2099-06-01T00:00:00Z", endDate: "2099-01-01T00:00:00Z"}
  at: daily.endDate
  fixed: {daily.endDate: "2099-12-01T00:00:00Z"}
