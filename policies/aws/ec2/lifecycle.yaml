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
  valid: [{backup.policyDetails.policyType: EBS_SNAPSHOT_MANAGEMENT, backup.policyDetails.parameters: {noReboot: true}}]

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

lifecycle_copy_rule_invalid:
  broken:
    backup dlm.LifecyclePolicy:
      <<: *policy
      policyDetails: {<<: *details, schedules: [{<<: *daily, crossRegionCopyRules: [{target: us-west-2, encrypted: true}]}]}
  at: backup.policyDetails.schedules[0].crossRegionCopyRules[0].retainRule
  fixed: {"backup.policyDetails.schedules[0].crossRegionCopyRules[0].retainRule": {interval: 7, intervalUnit: DAYS}}

lifecycle_tag_added_twice:
  broken:
    backup dlm.LifecyclePolicy:
      <<: *policy
      policyDetails: {<<: *details, schedules: [{<<: *daily, copyTags: true, tagsToAdd: {backup: done}}]}
  at: backup.policyDetails.schedules[0].tagsToAdd
  fixed: {"backup.policyDetails.schedules[0].tagsToAdd": {creator: dlm}}
