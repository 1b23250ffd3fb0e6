_s3: &s3 {roleArn: "arn:aws:iam::123456789012:role/delivery", bucketArn: "arn:aws:s3:::example-lake"}
_parquet: &parquet
  inputFormatConfiguration: {deserializer: {openXJsonSerDe: {}}}
  outputFormatConfiguration: {serializer: {parquetSerDe: {}}}
  schemaConfiguration: {databaseName: lake, tableName: events, roleArn: "arn:aws:iam::123456789012:role/delivery"}
_extract: &extract
  enabled: true
  processors:
    - type: MetadataExtraction
      parameters:
        - {parameterName: JsonParsingEngine, parameterValue: JQ-1.6}
        - {parameterName: MetadataExtractionQuery, parameterValue: "{customer: .customer_id}"}
_partitioned: &partitioned
  <<: *s3
  bufferingSize: 64
  prefix: "!{partitionKeyFromQuery:customer}/"
  errorOutputPrefix: errors/
  dynamicPartitioningConfiguration: {enabled: true}

buffer_too_small:
  broken:
    events kinesis.FirehoseDeliveryStream:
      {destination: extended_s3, extendedS3Configuration: {<<: *s3, dataFormatConversionConfiguration: *parquet}}
  at: events.extendedS3Configuration.bufferingSize
  fixed: {events.extendedS3Configuration.bufferingSize: 64}
  valid: [{events.extendedS3Configuration.dataFormatConversionConfiguration.enabled: false}]

conversion_settings_conflict:
  broken:
    events kinesis.FirehoseDeliveryStream:
      destination: extended_s3
      extendedS3Configuration: {<<: *s3, bufferingSize: 64, compressionFormat: GZIP, dataFormatConversionConfiguration: *parquet}
  at: events.extendedS3Configuration.compressionFormat
  fixed: {events.extendedS3Configuration.compressionFormat: null}

conversion_table_without_columns:
  broken:
    schema glue.CatalogTable: {name: events, databaseName: lake}
    events kinesis.FirehoseDeliveryStream:
      {destination: extended_s3, extendedS3Configuration: {<<: *s3, bufferingSize: 64, dataFormatConversionConfiguration: *parquet}}
  at: events.extendedS3Configuration.dataFormatConversionConfiguration.schemaConfiguration.tableName
  fixed: {schema.storageDescriptor: {columns: [{name: id, type: string}]}}

prefix_expression_without_error_prefix:
  broken:
    events kinesis.FirehoseDeliveryStream:
      {destination: extended_s3, extendedS3Configuration: {<<: *s3, prefix: "year=!{timestamp:yyyy}/"}}
  at: events.extendedS3Configuration.errorOutputPrefix
  fixed: {events.extendedS3Configuration.errorOutputPrefix: "errors/!{firehose:error-output-type}/"}
  valid: [{events.extendedS3Configuration.errorOutputPrefix: errors/}]

prefix_expression_invalid:
  broken:
    events kinesis.FirehoseDeliveryStream:
      {destination: extended_s3, extendedS3Configuration: {<<: *s3, prefix: "year=!{date:yyyy}/", errorOutputPrefix: errors/}}
  at: events.extendedS3Configuration.prefix
  fixed: {events.extendedS3Configuration.prefix: "year=!{timestamp:yyyy}/"}

partitioning_incomplete:
  broken:
    events kinesis.FirehoseDeliveryStream: {destination: extended_s3, extendedS3Configuration: *partitioned}
  at: events.extendedS3Configuration.processingConfiguration
  fixed: {events.extendedS3Configuration.processingConfiguration: *extract}

partition_key_not_extracted:
  broken:
    events kinesis.FirehoseDeliveryStream:
      destination: extended_s3
      extendedS3Configuration: {<<: *partitioned, prefix: "!{partitionKeyFromQuery:tenant}/", processingConfiguration: *extract}
  at: events.extendedS3Configuration.processingConfiguration.processors[0].parameters[1].parameterValue
  fixed: {events.extendedS3Configuration.prefix: "!{partitionKeyFromQuery:customer}/"}

processor_parameters_invalid:
  - broken:
      events kinesis.FirehoseDeliveryStream:
        destination: extended_s3
        extendedS3Configuration:
          <<: *s3
          processingConfiguration:
            enabled: true
            processors:
              - type: Lambda
                parameters: [{parameterName: LambdaArn, parameterValue: $unknown}, {parameterName: BufferSizeInMBs, parameterValue: "2"}]
    at: events.extendedS3Configuration.processingConfiguration.processors[0].parameters
    fixed:
      "events.extendedS3Configuration.processingConfiguration.processors[0].parameters[2]":
        {parameterName: BufferIntervalInSeconds, parameterValue: "120"}
  - broken:
      events kinesis.FirehoseDeliveryStream:
        destination: extended_s3
        extendedS3Configuration:
          roleArn: "arn:aws:iam::123456789012:role/delivery"
          bucketArn: "arn:aws:s3:::example-lake"
          processingConfiguration:
            enabled: true
            processors:
              - {type: RecordDeAggregation, parameters: [{parameterName: SubRecordType, parameterValue: DELIMITED}]}
    at: events.extendedS3Configuration.processingConfiguration.processors[0].parameters
    fixed:
      "events.extendedS3Configuration.processingConfiguration.processors[0].parameters[0].parameterValue": JSON

processors_incomplete:
  broken:
    events kinesis.FirehoseDeliveryStream:
      {destination: extended_s3, extendedS3Configuration: {<<: *s3, processingConfiguration: {enabled: true}}}
  at: events.extendedS3Configuration.processingConfiguration.processors
  fixed: {events.extendedS3Configuration.processingConfiguration: null}
