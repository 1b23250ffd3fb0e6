_copy: &copy {bucket: example-source, role: $unknown}
_to: &to {bucket: "arn:aws:s3:::example-replica"}
_rule: &rule {id: all, status: Enabled, filter: {prefix: data/}, deleteMarkerReplication: {status: Disabled}, destination: *to}

replication_of_existing_objects:
  broken:
    copy s3.BucketReplicationConfig: {<<: *copy, rules: [{<<: *rule, existingObjectReplication: {status: Enabled}}]}
  at: copy.rules[0].existingObjectReplication
  fixed: {"copy.rules[0].existingObjectReplication": null}

replication_filter_without_marker_setting:
  broken:
    copy s3.BucketReplicationConfig: {<<: *copy, rules: [{status: Enabled, filter: {prefix: data/}, destination: *to}]}
  at: copy.rules[0].deleteMarkerReplication
  fixed: {"copy.rules[0].deleteMarkerReplication": {status: Disabled}}
  valid: [{"copy.rules[0].filter": null}]

replication_feature_without_filter:
  broken:
    copy s3.BucketReplicationConfig:
      {<<: *copy, rules: [{status: Enabled, deleteMarkerReplication: {status: Enabled}, destination: *to}]}
  at: copy.rules[0].filter
  fixed: {"copy.rules[0].filter": {}}

replication_rules_collide:
  broken:
    copy s3.BucketReplicationConfig: {<<: *copy, rules: [*rule, {<<: *rule, id: logs, filter: {prefix: logs/}}]}
  at: copy.rules[1].priority
  fixed: {"copy.rules[1].priority": 1}

replication_selection_malformed:
  broken:
    copy s3.BucketReplicationConfig:
      <<: *copy
      rules: [{status: Enabled, prefix: data/, destination: *to}, {status: Enabled, prefix: data/raw/, destination: *to}]
  at: copy.rules[1].prefix
  fixed: {"copy.rules[1].prefix": logs/}

replication_of_markers_with_tag_filter:
  broken:
    copy s3.BucketReplicationConfig:
      <<: *copy
      rules: [{<<: *rule, filter: {tag: {key: copy, value: "yes"}}, deleteMarkerReplication: {status: Enabled}}]
  at: copy.rules[0].deleteMarkerReplication.status
  fixed: {"copy.rules[0].deleteMarkerReplication.status": Disabled}

replication_kms_settings_incomplete:
  broken:
    copy s3.BucketReplicationConfig:
      {<<: *copy, rules: [{<<: *rule, sourceSelectionCriteria: {sseKmsEncryptedObjects: {status: Enabled}}}]}
  at: copy.rules[0].destination.encryptionConfiguration.replicaKmsKeyId
  fixed: {"copy.rules[0].destination.encryptionConfiguration": {replicaKmsKeyId: $unknown}}

replication_time_without_metrics:
  broken:
    copy s3.BucketReplicationConfig:
      {<<: *copy, rules: [{<<: *rule, destination: {<<: *to, replicationTime: {status: Enabled, time: {minutes: 15}}}}]}
  at: copy.rules[0].destination.metrics
  fixed: {"copy.rules[0].destination.metrics": {status: Enabled, eventThreshold: {minutes: 15}}}

replication_destination_malformed:
  broken:
    copy s3.BucketReplicationConfig:
      {<<: *copy, rules: [{<<: *rule, destination: {<<: *to, accessControlTranslation: {owner: Destination}}}]}
  at: copy.rules[0].destination.account
  fixed: {"copy.rules[0].destination.account": "210987654321"}

replication_without_versioning:
  broken:
    replica s3.Bucket: {}
    copy s3.BucketReplicationConfig: {<<: *copy, rules: [{<<: *rule, destination: {bucket: $replica.arn}}]}
  at: copy.rules[0].destination.bucket
  fixed: {versions s3.BucketVersioning: {bucket: $replica.id, versioningConfiguration: {status: Enabled}}}
  valid: [{replica.versioning: {enabled: true}}, {replica.objectLockEnabled: true}]

replication_to_unsuitable_bucket:
  broken:
    copy s3.BucketReplicationConfig: {<<: *copy, rules: [{<<: *rule, destination: {bucket: "arn:aws:s3:::example-source"}}]}
  at: copy.rules[0].destination.bucket
  fixed: {"copy.rules[0].destination": *to}
