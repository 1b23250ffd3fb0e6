_daily: &daily {name: daily, createRule: {interval: 24}, retainRule: {count: 7}}
_details: &details {resourceTypes: [VOLUME], targetTags: {backup: daily}, schedules: [*daily]}
_policy: &policy {description: Daily backups, executionRoleArn: $unknown}

lifecycle_policy_incomplete:
  broken: {backup dlm.LifecyclePolicy: {<<: *policy, policyDetails: {resourceTypes: [VOLUME], schedules: [*daily]}}}
  at: backup.policyDetails.targetTags
  fixed: {backup.policyDetails.targetTags: {backup: daily}}

lifecycle_setting_of_other_type:
  broken: {backup dlm.LifecyclePolicy: {<<: *policy, policyDetails: {<<: *details, policyType: IMAGE_MANAGEMENT}}}
  at: backup.policyDetails.resourceTypes[0]
  fixed: {backup.policyDetails.resourceTypes: [INSTANCE]}

lifecycle_schedule_invalid:
  broken:
    backup dlm.LifecyclePolicy:
      <<: *policy
      policyDetails: {<<: *details, schedules: [{<<: *daily, retainRule: {count: 7, interval: 7, intervalUnit: DAYS}}]}
  at: backup.policyDetails.schedules[0].retainRule.interval
  fixed: {"backup.policyDetails.schedules[0].retainRule.count": null}

lifecycle_periods_disagree:
  broken:
    backup dlm.LifecyclePolicy:
      <<: *policy
      policyDetails: {<<: *details, schedules: [{<<: *daily, fastRestoreRule: {availabilityZones: [us-east-1a], count: 10}}]}
  at: backup.policyDetails.schedules[0].fastRestoreRule.count
  fixed: {"backup.policyDetails.schedules[0].fastRestoreRule.count": 2}
