_night: &night
  {autoscalingGroupName: web, scheduledActionName: night, recurrence: 0 20 * * *, minSize: 0, maxSize: 2, desiredCapacity: 1}
_hook: &hook {autoscalingGroupName: web, lifecycleTransition: "autoscaling:EC2_INSTANCE_TERMINATING"}

scheduled_sizes_out_of_order:
  - broken:
      night autoscaling.Schedule: {<<: *night, desiredCapacity: 3}
    at: night.desiredCapacity
    fixed: {night.maxSize: -1}
  - broken:
      night autoscaling.Schedule: {autoscalingGroupName: web, scheduledActionName: night, recurrence: 0 20 * * *, desiredCapacity: 1}
    at: night.maxSize
    fixed: {night.minSize: -1, night.maxSize: -1}

schedule_never_runs:
  broken:
    night autoscaling.Schedule: {<<: *night, startTime: "2020-01-01T20:00:00Z"}
  at: night.startTime
  fixed: {night.startTime: null}

schedules_start_together:
  broken:
    evening autoscaling.Schedule: {<<: *night, scheduledActionName: evening}
    night autoscaling.Schedule: *night
  at: night.recurrence
  fixed: {evening.recurrence: 0 18 * * *}

hook_target_invalid:
  broken:
    drain autoscaling.LifecycleHook: {<<: *hook, notificationTargetArn: "arn:aws:sqs:us-east-1:123456789012:drain"}
  at: drain.roleArn
  fixed: {drain.roleArn: $unknown}
  valid: [{drain.notificationTargetArn: null}]

notification_undeliverable:
  broken:
    events sqs.Queue: {name: events.fifo, fifoQueue: true}
    drain autoscaling.LifecycleHook: {<<: *hook, notificationTargetArn: $events.arn, roleArn: $unknown}
  at: drain.notificationTargetArn
  fixed: {events sqs.Queue: {}}
