serverless_policy_misshapen:
  broken:
    open opensearch.ServerlessSecurityPolicy:
      type: network
      policy: !json {AllowFromPublic: true, Rules: [{ResourceType: collection, Resource: [collection/logs]}]}
  at: open.policy
  fixed:
    {open.policy: !json [{AllowFromPublic: true, Rules: [{ResourceType: collection, Resource: [collection/logs]}]}]}

serverless_policy_incomplete:
  broken:
    key opensearch.ServerlessSecurityPolicy:
      {type: encryption, policy: !json {Rules: [{ResourceType: collection, Resource: [collection/logs]}]}}
  at: key.policy.KmsARN
  fixed: {key.policy.AWSOwnedKey: true}

serverless_policy_rule_invalid:
  broken:
    read opensearch.ServerlessAccessPolicy:
      type: data
      policy: !json [{Principal: ["arn:aws:iam::123456789012:role/app"], Rules: [{ResourceType: index, Resource: [index/logs], Permission: ["aoss:ReadDocument"]}]}]
  at: read.policy[0].Rules[0].Resource[0]
  fixed: {"read.policy[0].Rules[0].Resource[0]": index/logs/*}

collection_without_encryption_policy:
  broken:
    key opensearch.ServerlessSecurityPolicy:
      type: encryption
      policy: !json {AWSOwnedKey: true, Rules: [{ResourceType: collection, Resource: [collection/logs]}]}
    logs opensearch.ServerlessCollection: {name: logs-1a2b3c4}
  at: logs.name
  fixed: {logs.name: logs}
  valid:
    - {"key.policy.Rules[0].Resource[0]": collection/logs*}
