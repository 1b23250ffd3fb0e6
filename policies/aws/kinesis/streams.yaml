encryption_without_key:
  broken:
    clicks kinesis.Stream: {shardCount: 1, encryptionType: KMS}
  at: clicks.kmsKeyId
  fixed: {clicks.kmsKeyId: alias/aws/kinesis}

all_shard_metrics:
  broken:
    clicks kinesis.Stream: {shardCount: 1, shardLevelMetrics: [ALL]}
  at: clicks.shardLevelMetrics[0]
  fixed: {clicks.shardLevelMetrics: [IncomingBytes, OutgoingBytes]}
