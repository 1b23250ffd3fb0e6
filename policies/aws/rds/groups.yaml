_pg: &pg
  engine: postgres
  engineVersion: "16"
  instanceClass: db.t4g.medium
  allocatedStorage: 20
  username: app
  password: correct-horse
  skipFinalSnapshot: true
_aurora: &aurora
  engine: aurora-postgresql
  engineVersion: "16.6"
  masterUsername: app
  masterPassword: correct-horse
  skipFinalSnapshot: true
_member: &member {clusterIdentifier: $db.id, engine: aurora-postgresql, instanceClass: db.r6g.large}

parameter_family_malformed:
  broken:
    tuning rds.ParameterGroup: {family: postgres16.3}
  at: tuning.family
  fixed: {tuning.family: postgres16}
  valid:
    - {tuning.family: sqlserver-ex-16.0}
    - {tuning.family: oracle-se2-cdb-19}

parameter_group_name_with_dot:
  broken:
    tuning rds.ParameterGroup: {name: app-mysql8.0, family: mysql8.0}
  at: tuning.name
  fixed: {tuning.name: app-mysql8-0}
  valid:
    - {tuning.name: default.mysql8.0}

description_not_plain:
  broken:
    tuning rds.ParameterGroup: {family: mysql8.0, description: "Orders \u2014 tuning"}
  at: tuning.description
  fixed: {tuning.description: Orders - tuning}

static_parameter_applied_immediately:
  broken:
    tuning rds.ParameterGroup: {family: postgres16, parameters: [{name: shared_preload_libraries, value: pg_cron}]}
  at: tuning.parameters[0].applyMethod
  fixed: {"tuning.parameters[0].applyMethod": pending-reboot}
  valid:
    - {"tuning.parameters[0].name": work_mem}

parameter_not_in_family:
  broken:
    tuning rds.ParameterGroup: {family: mysql8.0, parameters: [{name: query_cache_size, value: "0"}]}
  at: tuning.parameters[0].name
  fixed: {"tuning.parameters[0].name": slow_query_log}
  valid:
    - {tuning.family: mysql5.7}

parameter_family_mismatch:
  - broken:
      tuning rds.ParameterGroup: {family: postgres15}
      db rds.Instance: {<<: *pg, parameterGroupName: $tuning.name}
    at: db.parameterGroupName
    fixed: {tuning.family: postgres16}
  - broken:
      db rds.Cluster: *aurora
      one rds.ClusterInstance: {<<: *member, dbParameterGroupName: default.postgres16}
    at: one.dbParameterGroupName
    fixed: {one.dbParameterGroupName: default.aurora-postgresql16}

parameter_group_of_wrong_kind:
  broken:
    tuning rds.ParameterGroup: {family: aurora-postgresql16}
    db rds.Cluster: {<<: *aurora, dbClusterParameterGroupName: $tuning.name}
  at: db.dbClusterParameterGroupName
  fixed: {tuning rds.ClusterParameterGroup: {family: aurora-postgresql16}}

option_group_version_malformed:
  broken:
    extras rds.OptionGroup: {engineName: mysql, majorEngineVersion: 8.0.40}
  at: extras.majorEngineVersion
  fixed: {extras.majorEngineVersion: "8.0"}

option_not_usable:
  - broken:
      extras rds.OptionGroup:
        {engineName: postgres, majorEngineVersion: "16", options: [{optionName: MARIADB_AUDIT_PLUGIN}]}
    at: extras.options[0].optionName
    fixed: {extras.engineName: mysql, extras.majorEngineVersion: "8.0"}
  - broken:
      extras rds.OptionGroup:
        {engineName: mysql, majorEngineVersion: "8.0", options: [{optionName: MEMCACHED, port: 11211}]}
    at: extras.options[0].vpcSecurityGroupMemberships
    fixed: {"extras.options[0].vpcSecurityGroupMemberships": [$unknown]}

option_group_mismatch:
  broken:
    extras rds.OptionGroup: {engineName: mysql, majorEngineVersion: "8.0"}
    db rds.Instance: {<<: *pg, engine: mysql, engineVersion: 8.4.3, optionGroupName: $extras.name}
  at: db.optionGroupName
  fixed: {extras.majorEngineVersion: "8.4"}

parameter_value_invalid:
  broken:
    tuning rds.ParameterGroup: {family: postgres16, parameters: [{name: work_mem, value: 64MB}]}
  at: tuning.parameters[0].value
  fixed: {"tuning.parameters[0].value": "65536"}
  valid:
    - {"tuning.parameters[0].value": "GREATEST({DBInstanceClassMemory/63963136},4096)"}

default_group_misnamed:
  broken:
    db rds.Instance: {<<: *pg, parameterGroupName: default.postgres16.3}
  at: db.parameterGroupName
  fixed: {db.parameterGroupName: default.postgres16}
  valid:
    - {db.parameterGroupName: tuning, db.optionGroupName: "default:postgres-16"}
