encryption_without_key:
  broken:
    clicks kinesis.Stream: {shardCount: 1, encryptionType: KMS}
  at: clicks.kmsKeyId
  fixed: {clicks.kmsKeyId: alias/aws/kinesis}

warm_throughput_on_provisioned_stream:
  broken:
    clicks kinesis.Stream: {streamModeDetails: {streamMode: PROVISIONED}, shardCount: 1, warmThroughputMibPs: 10}
  at: clicks.warmThroughputMibPs
  fixed: {clicks.warmThroughputMibPs: null}

all_shard_metrics:
  broken:
    clicks kinesis.Stream: {shardCount: 1, shardLevelMetrics: [ALL]}
  at: clicks.shardLevelMetrics[0]
  fixed: {clicks.shardLevelMetrics: [IncomingBytes, OutgoingBytes]}
