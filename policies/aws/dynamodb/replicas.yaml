_plain: &plain {billingMode: PAY_PER_REQUEST, hashKey: id, attributes: [{name: id, type: S}]}
_table: &table {<<: *plain, streamEnabled: true, streamViewType: NEW_AND_OLD_IMAGES}
_west: &west {regionName: us-west-2}

replica_misplaced:
  broken:
    orders dynamodb.Table: {<<: *table, replicas: [*west, {regionName: us-east-1}]}
  at: orders.replicas[1].regionName
  fixed: {orders.replicas: [*west]}

replica_in_region_of_table:
  broken:
    orders dynamodb.Table: *table
    copy dynamodb.TableReplica: {globalTableArn: $orders.arn}
  at: copy.globalTableArn
  fixed: {copy.region: us-west-2}

replica_without_stream:
  broken:
    orders dynamodb.Table: {<<: *plain, replicas: [*west]}
  at: orders.streamEnabled
  fixed: {orders.streamEnabled: true, orders.streamViewType: NEW_AND_OLD_IMAGES}

replica_of_unscaled_table:
  broken:
    orders dynamodb.Table: {<<: *table, billingMode: PROVISIONED, readCapacity: 5, writeCapacity: 5, replicas: [*west]}
  at: orders.billingMode
  fixed: {orders dynamodb.Table: {<<: *table, replicas: [*west]}}

replica_key_mismatch:
  broken:
    orders dynamodb.Table:
      <<: *table
      serverSideEncryption: {enabled: true, kmsKeyArn: "arn:aws:kms:us-east-1:123456789012:key/mrk-1234abcd12ab34cd56ef1234567890ab"}
      replicas: [*west]
  at: orders.replicas[0].kmsKeyArn
  fixed: {"orders.replicas[0].kmsKeyArn": "arn:aws:kms:us-west-2:123456789012:key/mrk-1234abcd12ab34cd56ef1234567890ab"}

strong_consistency_unsupported:
  broken:
    orders dynamodb.Table: {<<: *table, replicas: [{<<: *west, consistencyMode: STRONG}]}
  at: orders.replicas
  fixed: {orders.globalTableWitness: {regionName: us-east-2}}
