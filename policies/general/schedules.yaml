_schedule: &schedule
  flexibleTimeWindow: {mode: "OFF"}
  target: {arn: $unknown, roleArn: $unknown}

schedule_form_unsupported:
  - broken:
      nightly cloudwatch.EventRule: {scheduleExpression: "0 5 * * ? *"}
    at: nightly.scheduleExpression
    fixed: {nightly.scheduleExpression: "cron(0 5 * * ? *)"}
  - broken:
      once scheduler.Schedule: {<<: *schedule, scheduleExpression: "at(2030-01-01T05:00:00Z)"}
    at: once.scheduleExpression
    fixed: {once.scheduleExpression: "at(2030-01-01T05:00:00)"}

schedule_cron_invalid:
  - broken:
      nightly cloudwatch.EventRule: {scheduleExpression: "cron(0 5 * * MON-FRI *)"}
    at: nightly.scheduleExpression
    fixed: {nightly.scheduleExpression: "cron(0 5 ? * MON-FRI *)"}
    valid:
      - {nightly.scheduleExpression: "cron(0/15 22-2 L * ? 2030-2035)"}
      - {nightly.scheduleExpression: "cron(0/5, 9-18, ?, *, MON-FRI, *)"}
      - {nightly.scheduleExpression: "cron(30 4 ? jan,jul 3#2 *)"}
  - broken:
      patching ssm.MaintenanceWindow: {cutoff: 1, duration: 3, schedule: "cron(0 24 ? * SUN *)"}
    at: patching.schedule
    fixed: {patching.schedule: "cron(0 0 ? * SUN *)"}
    valid:
      - {patching.schedule: "cron(0 30 23 ? * TUE#3 *)"}

schedule_rate_invalid:
  - broken:
      often cloudwatch.EventRule: {scheduleExpression: rate(1 minutes)}
    at: often.scheduleExpression
    fixed: {often.scheduleExpression: rate(1 minute)}
    valid:
      - {often scheduler.Schedule: {<<: *schedule, scheduleExpression: rate(1 minutes)}}
  - broken:
      inventory ssm.Association: {name: AWS-GatherSoftwareInventory, scheduleExpression: rate(10 minutes), targets: [{key: InstanceIds, values: ["*"]}]}
    at: inventory.scheduleExpression
    fixed: {inventory.scheduleExpression: rate(30 minutes)}

schedule_cron_beyond_service:
  broken:
    often backup.Plan: {rules: [{ruleName: often, targetVaultName: main, schedule: "cron(0/15 * * * ? *)"}]}
  at: often.rules[0].schedule
  fixed: {"often.rules[0].schedule": "cron(0 * * * ? *)"}

schedule_recurrence_not_crontab:
  broken:
    wake autoscaling.Schedule: {autoscalingGroupName: web, scheduledActionName: wake, minSize: 1, maxSize: 2, desiredCapacity: 1, recurrence: "cron(0 5 * * ? *)"}
  at: wake.recurrence
  fixed: {wake.recurrence: "0 5 * * *"}
  valid:
    - {wake.recurrence: "*/30 5 * * 0,Mon-Fri"}

schedule_time_zone_not_iana:
  broken:
    nightly scheduler.Schedule: {<<: *schedule, scheduleExpression: "cron(0 5 * * ? *)", scheduleExpressionTimezone: America/New York}
  at: nightly.scheduleExpressionTimezone
  fixed: {nightly.scheduleExpressionTimezone: America/New_York}
