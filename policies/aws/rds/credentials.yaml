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

master_credentials_missing:
  - broken:
      db rds.Instance: {<<: *pg, password: ""}
    at: db.password
    fixed: {db.password: null, db.manageMasterUserPassword: true}
    valid:
      - {db.snapshotIdentifier: nightly}
  - broken:
      db rds.Cluster: {engine: aurora-mysql, skipFinalSnapshot: true}
    at: db.masterUsername
    fixed: {db.masterUsername: app, db.manageMasterUserPassword: true}
    valid:
      - {db.globalClusterIdentifier: world}

password_with_forbidden_character:
  broken:
    db rds.Instance: {<<: *pg, password: correct@horse}
  at: db.password
  fixed: {db.password: "correct#horse&'"}

password_length_out_of_range:
  broken:
    db rds.Cluster: {<<: *aurora, masterPassword: short}
  at: db.masterPassword
  fixed: {db.masterPassword: correct-horse}
  valid:
    - {db.masterPassword: !repeat [a, 99]}

secret_key_without_managed_password:
  broken:
    db rds.Instance: {<<: *pg, masterUserSecretKmsKeyId: alias/secrets}
  at: db.masterUserSecretKmsKeyId
  fixed: {db.password: null, db.manageMasterUserPassword: true}

master_username_malformed:
  broken:
    db rds.Instance: {<<: *pg, username: app-admin}
  at: db.username
  fixed: {db.username: app_admin}

master_username_reserved:
  broken:
    db rds.Instance: {<<: *pg, username: admin}
  at: db.username
  fixed: {db.username: dbadmin}
  valid:
    - {db.engine: mysql, db.engineVersion: "8.0"}

database_name_malformed:
  broken:
    db rds.Instance: {<<: *pg, dbName: orders-dev}
  at: db.dbName
  fixed: {db.dbName: orders_dev}
  valid:
    - {db.snapshotIdentifier: nightly}
    - {db.engine: custom-oracle-ee, db.engineVersion: 19.orders, db.dbName: 1ORCL}

database_name_reserved:
  broken:
    db rds.Cluster: {<<: *aurora, databaseName: database}
  at: db.databaseName
  fixed: {db.databaseName: orders}
  valid:
    - {db.databaseName: postgres}

sql_server_with_database_name:
  broken:
    db rds.Instance: {<<: *pg, engine: sqlserver-ex, instanceClass: db.t3.small, dbName: orders}
  at: db.dbName
  fixed: {db.dbName: null}
