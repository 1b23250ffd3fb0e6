_expire: &expire {type: expire}
_untagged: &untagged
  {rulePriority: 1, selection: {tagStatus: untagged, countType: sinceImagePushed, countUnit: days, countNumber: 7}, action: *expire}
_any: &any {rulePriority: 2, selection: {tagStatus: any, countType: imageCountMoreThan, countNumber: 50}, action: *expire}

malformed_lifecycle_policy:
  broken:
    expiry ecr.LifecyclePolicy: {repository: app, policy: !json {rules: [{<<: *any, rulePriority: "1"}]}}
  at: expiry.policy.rules[0].rulePriority
  fixed: {"expiry.policy.rules[0].rulePriority": 1}

lifecycle_selection_mismatch:
  broken:
    expiry ecr.LifecyclePolicy:
      repository: app
      policy: !json {rules: [{<<: *any, selection: {tagStatus: tagged, countType: imageCountMoreThan, countNumber: 50}}]}
  at: expiry.policy.rules[0].selection.tagPrefixList
  fixed: {"expiry.policy.rules[0].selection.tagPatternList": ["*"]}

conflicting_lifecycle_rules:
  broken:
    expiry ecr.LifecyclePolicy: {repository: app, policy: !json {rules: [*any, {<<: *untagged, rulePriority: 3}]}}
  at: expiry.policy.rules[0].rulePriority
  fixed: {"expiry.policy.rules[1]": *untagged}
  valid: [{"expiry.policy.rules[1].selection.storageClass": archive}]

stray_lifecycle_key:
  broken:
    expiry ecr.LifecyclePolicy: {repository: app, policy: !json {rules: [{<<: *any, description: null}]}}
  at: expiry.policy.rules[0].description
  fixed: {"expiry.policy.rules[0].description": Keep the last 50}
  valid: [{"expiry.policy.rules[0]": {<<: *untagged, action: {type: transition, targetStorageClass: archive}}}]
