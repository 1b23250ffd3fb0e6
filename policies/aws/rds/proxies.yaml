_proxy: &proxy
  engineFamily: POSTGRESQL
  roleArn: $unknown
  vpcSubnetIds: [subnet-0a1, subnet-0b2]
  auths: [{authScheme: SECRETS, secretArn: $unknown}]
_pg: &pg
  engine: postgres
  engineVersion: "16"
  instanceClass: db.t4g.medium
  allocatedStorage: 20
  username: app
  password: correct-horse
  skipFinalSnapshot: true
_target: &target {dbProxyName: $proxy.name, targetGroupName: default, dbInstanceIdentifier: $db.identifier}

proxy_without_secret:
  broken:
    proxy rds.Proxy: {<<: *proxy, auths: [{authScheme: SECRETS}]}
  at: proxy.auths[0].secretArn
  fixed: {"proxy.auths[0].secretArn": $unknown}
  valid:
    - {proxy.auths: null, proxy.defaultAuthScheme: IAM_AUTH}

proxy_auth_not_for_engine:
  broken:
    proxy rds.Proxy: {<<: *proxy, auths: [{secretArn: $unknown, clientPasswordAuthType: MYSQL_NATIVE_PASSWORD}]}
  at: proxy.auths[0].clientPasswordAuthType
  fixed: {"proxy.auths[0].clientPasswordAuthType": POSTGRES_SCRAM_SHA_256}

proxy_iam_auth_without_tls:
  broken:
    proxy rds.Proxy: {<<: *proxy, auths: [{secretArn: $unknown, iamAuth: REQUIRED}]}
  at: proxy.requireTls
  fixed: {proxy.requireTls: true}

proxy_limits_out_of_range:
  broken:
    pool rds.ProxyDefaultTargetGroup: {dbProxyName: main, connectionPoolConfig: {maxConnectionsPercent: 30}}
  at: pool.connectionPoolConfig.maxIdleConnectionsPercent
  fixed: {pool.connectionPoolConfig.maxIdleConnectionsPercent: 30}

proxy_target_group_not_default:
  broken:
    target rds.ProxyTarget: {dbProxyName: main, targetGroupName: main, dbInstanceIdentifier: orders}
  at: target.targetGroupName
  fixed: {target.targetGroupName: default}

proxy_target_unsuitable:
  broken:
    db rds.Instance: *pg
    proxy rds.Proxy: {<<: *proxy, engineFamily: MYSQL}
    target rds.ProxyTarget: *target
  at: target.dbInstanceIdentifier
  fixed: {proxy.engineFamily: POSTGRESQL}

proxy_with_two_targets:
  broken:
    db rds.Instance: *pg
    proxy rds.Proxy: *proxy
    first rds.ProxyTarget: *target
    second rds.ProxyTarget: {<<: *target, dbInstanceIdentifier: reports}
  at: second.dbProxyName
  fixed: {second.dbProxyName: reports}

proxy_setting_not_for_engine:
  broken:
    proxy rds.Proxy: *proxy
    pool rds.ProxyDefaultTargetGroup:
      {dbProxyName: $proxy.name, connectionPoolConfig: {sessionPinningFilters: [EXCLUDE_VARIABLE_SETS]}}
  at: pool.connectionPoolConfig.sessionPinningFilters
  fixed: {proxy.engineFamily: MYSQL}
