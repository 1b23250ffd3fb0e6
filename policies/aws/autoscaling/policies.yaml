_step: &step {autoscalingGroupName: web, policyType: StepScaling, adjustmentType: ChangeInCapacity}
_cpu: &cpu {targetValue: 50, predefinedMetricSpecification: {predefinedMetricType: ASGAverageCPUUtilization}}
_track: &track {autoscalingGroupName: web, policyType: TargetTrackingScaling, targetTrackingConfiguration: *cpu}

setting_unsuited_to_policy_type:
  - broken:
      out autoscaling.Policy: {autoscalingGroupName: web, adjustmentType: ChangeInCapacity}
    at: out.scalingAdjustment
    fixed: {out.scalingAdjustment: 1}
    valid: [{out.scalingAdjustment: 0}]
  - broken:
      out autoscaling.Policy: {<<: *track, cooldown: 300}
    at: out.cooldown
    fixed: {out.cooldown: null}

steps_do_not_join:
  - broken:
      out autoscaling.Policy:
        <<: *step
        stepAdjustments: [{scalingAdjustment: 1, metricIntervalLowerBound: "0", metricIntervalUpperBound: "10"}]
    at: out.stepAdjustments
    fixed: {"out.stepAdjustments[1]": {scalingAdjustment: 2, metricIntervalLowerBound: "10.0"}}
  - broken:
      out autoscaling.Policy:
        <<: *step
        stepAdjustments:
          - {scalingAdjustment: -1, metricIntervalLowerBound: "-10", metricIntervalUpperBound: "0"}
          - {scalingAdjustment: -2, metricIntervalUpperBound: "-20"}
    at: out.stepAdjustments[0]
    fixed: {"out.stepAdjustments[1].metricIntervalUpperBound": "-10"}

adjustment_unsuited_to_type:
  broken:
    out autoscaling.Policy: {autoscalingGroupName: web, adjustmentType: ExactCapacity, scalingAdjustment: -1}
  at: out.scalingAdjustment
  fixed: {out.adjustmentType: ChangeInCapacity}

tracked_metric_invalid:
  broken:
    out autoscaling.Policy:
      <<: *track
      targetTrackingConfiguration: {targetValue: 500, predefinedMetricSpecification: {predefinedMetricType: ALBRequestCountPerTarget}}
  at: out.targetTrackingConfiguration.predefinedMetricSpecification.resourceLabel
  fixed:
    out.targetTrackingConfiguration.predefinedMetricSpecification.resourceLabel: app/web/778d41231b141a0f/targetgroup/app/943f017f100becff

predictive_settings_conflict:
  broken:
    out autoscaling.Policy:
      autoscalingGroupName: web
      policyType: PredictiveScaling
      predictiveScalingConfiguration:
        maxCapacityBuffer: "10"
        metricSpecification: {targetValue: 50, predefinedMetricPairSpecification: {predefinedMetricType: ASGCPUUtilization}}
  at: out.predictiveScalingConfiguration.maxCapacityBuffer
  fixed: {out.predictiveScalingConfiguration.maxCapacityBreachBehavior: IncreaseMaxCapacity}

metric_tracked_twice:
  broken:
    in autoscaling.Policy: *track
    out autoscaling.Policy: *track
  at: out.targetTrackingConfiguration.predefinedMetricSpecification.predefinedMetricType
  fixed: {in: null}
  valid: [{in.autoscalingGroupName: api}]

tracked_target_group_not_attached:
  broken:
    web autoscaling.Group: {minSize: 1, maxSize: 2, vpcZoneIdentifiers: [$unknown], launchTemplate: {id: $unknown}}
    out autoscaling.Policy:
      <<: *track
      autoscalingGroupName: $web.name
      targetTrackingConfiguration:
        targetValue: 500
        predefinedMetricSpecification: {predefinedMetricType: ALBRequestCountPerTarget, resourceLabel: $unknown}
  at: out.targetTrackingConfiguration.predefinedMetricSpecification.predefinedMetricType
  fixed: {web.targetGroupArns: [$unknown]}
  valid:
    - link autoscaling.Attachment: {autoscalingGroupName: $web.name, lbTargetGroupArn: $unknown}
