_domain: &domain {engineVersion: OpenSearch_2.17, ebsOptions: {ebsEnabled: true, volumeSize: 20}}
_secure: &secure
  engineVersion: OpenSearch_2.17
  ebsOptions: {ebsEnabled: true, volumeSize: 20}
  encryptAtRest: {enabled: true}
  nodeToNodeEncryption: {enabled: true}
  domainEndpointOptions: {enforceHttps: true}

engine_version_malformed:
  broken:
    search opensearch.Domain: {<<: *domain, engineVersion: "2.17"}
  at: search.engineVersion
  fixed: {search.engineVersion: OpenSearch_2.17}
  valid:
    - {search elasticsearch.Domain: {elasticsearchVersion: OS_2.17}}

engine_version_not_offered:
  broken:
    search opensearch.Domain: {<<: *domain, engineVersion: Elasticsearch_7.17}
  at: search.engineVersion
  fixed: {search.engineVersion: Elasticsearch_7.10}
  valid:
    - {search.engineVersion: OpenSearch_3.1}

instance_type_malformed:
  broken:
    search opensearch.Domain: {<<: *domain, clusterConfig: {instanceType: t3.small}}
  at: search.clusterConfig.instanceType
  fixed: {search.clusterConfig.instanceType: t3.small.search}

instance_type_not_offered:
  broken:
    search opensearch.Domain:
      <<: *domain
      clusterConfig: {instanceType: r6g.large.search, dedicatedMasterEnabled: true, dedicatedMasterType: m5.large.search}
  at: search.clusterConfig.dedicatedMasterType
  fixed: {search.clusterConfig.dedicatedMasterType: m6g.large.search}

storage_not_for_instance_type:
  - broken:
      search elasticsearch.Domain: {elasticsearchVersion: "7.10", clusterConfig: {instanceType: t3.small.elasticsearch}}
    at: search.ebsOptions.ebsEnabled
    fixed: {search.ebsOptions: {ebsEnabled: true, volumeSize: 10}}
    valid:
      - {search.clusterConfig.instanceType: i3.large.elasticsearch}
  - broken:
      search opensearch.Domain: {engineVersion: OpenSearch_2.17}
    at: search.ebsOptions.ebsEnabled
    fixed: {search.ebsOptions: {ebsEnabled: true, volumeSize: 10}}

volume_settings_invalid:
  broken:
    search opensearch.Domain:
      {<<: *domain, ebsOptions: {ebsEnabled: true, volumeSize: 200}, clusterConfig: {instanceType: t3.small.search}}
  at: search.ebsOptions.volumeSize
  fixed: {search.ebsOptions.volumeSize: 100}

node_count_not_for_zones:
  broken:
    search opensearch.Domain:
      {<<: *domain, clusterConfig: {instanceType: t3.small.search, zoneAwarenessEnabled: true, instanceCount: 3}}
  at: search.clusterConfig.instanceCount
  fixed: {search.clusterConfig.zoneAwarenessConfig: {availabilityZoneCount: 3}}

dedicated_masters_invalid:
  broken:
    search opensearch.Domain:
      <<: *domain
      clusterConfig: {instanceType: m5.large.search, dedicatedMasterEnabled: true, dedicatedMasterCount: 1}
  at: search.clusterConfig.dedicatedMasterCount
  fixed: {search.clusterConfig.dedicatedMasterCount: 3}

warm_storage_prerequisites_missing:
  broken:
    search opensearch.Domain:
      <<: *domain
      clusterConfig: {instanceType: m5.large.search, warmEnabled: true, warmCount: 2, warmType: ultrawarm1.medium.search}
  at: search.clusterConfig.warmEnabled
  fixed: {search.clusterConfig.dedicatedMasterEnabled: true}

standby_prerequisites_missing:
  broken:
    search opensearch.Domain:
      <<: *domain
      clusterConfig: {instanceType: m5.large.search, instanceCount: 3, multiAzWithStandbyEnabled: true, zoneAwarenessEnabled: true, zoneAwarenessConfig: {availabilityZoneCount: 3}}
  at: search.clusterConfig.multiAzWithStandbyEnabled
  fixed: {search.clusterConfig.dedicatedMasterEnabled: true}

auto_tune_invalid:
  broken:
    search opensearch.Domain:
      {<<: *domain, clusterConfig: {instanceType: t3.small.search}, autoTuneOptions: {desiredState: ENABLED}}
  at: search.autoTuneOptions.desiredState
  fixed: {search.clusterConfig.instanceType: m5.large.search}

feature_needs_newer_version:
  broken:
    search elasticsearch.Domain: {nodeToNodeEncryption: {enabled: true}}
  at: search.nodeToNodeEncryption.enabled
  fixed: {search.elasticsearchVersion: "6.8"}

advanced_option_not_recognized:
  broken:
    search opensearch.Domain: {<<: *domain, advancedOptions: {max_clause_count: "4096"}}
  at: search.advancedOptions.max_clause_count
  fixed: {search.advancedOptions: {indices.query.bool.max_clause_count: "4096"}}

vector_engine_not_for_instance_type:
  broken:
    search opensearch.Domain:
      {<<: *secure, clusterConfig: {instanceType: m7g.large.search}, aimlOptions: {s3VectorsEngine: {enabled: true}}}
  at: search.aimlOptions.s3VectorsEngine.enabled
  fixed: {search.clusterConfig.instanceType: or1.large.search}

too_many_burstable_nodes:
  broken:
    search opensearch.Domain: {<<: *domain, clusterConfig: {instanceType: t3.medium.search, instanceCount: 12}}
  at: search.clusterConfig.instanceCount
  fixed: {search.clusterConfig.instanceCount: 10}
  valid:
    - {search.clusterConfig.instanceType: r6g.large.search}

coordinator_nodes_incomplete:
  broken:
    search opensearch.Domain:
      <<: *domain
      clusterConfig:
        instanceType: m5.large.search
        nodeOptions: [{nodeType: coordinator, nodeConfig: {enabled: true, type: m5.large.search, count: 2}}]
  at: search.clusterConfig.nodeOptions[0].nodeConfig.enabled
  fixed:
    search.clusterConfig.dedicatedMasterEnabled: true
    search.clusterConfig.dedicatedMasterCount: 3
    search.clusterConfig.dedicatedMasterType: m5.large.search
  valid:
    - {"search.clusterConfig.nodeOptions[0].nodeConfig": {enabled: false}}
