_user: &user {userId: app, userName: app, engine: redis, accessString: on ~* +@all, passwords: [correct-horse-battery]}

user_authentication_inconsistent:
  broken:
    app elasticache.User: {<<: *user, noPasswordRequired: true}
  at: app.passwords
  fixed: {app.noPasswordRequired: false}
  valid:
    - {app.passwords: null}

user_password_malformed:
  broken:
    app elasticache.User:
      userId: app
      userName: app
      engine: redis
      accessString: on ~* +@all
      authenticationMode: {type: password, passwords: [short]}
  at: app.authenticationMode.passwords[0]
  fixed: {"app.authenticationMode.passwords[0]": correct-horse-battery}

iam_user_name_differs_from_id:
  broken:
    app elasticache.User:
      {userId: app-id, userName: app, engine: redis, accessString: on ~* +@all, authenticationMode: {type: iam}}
  at: app.userName
  fixed: {app.userId: app}

user_settings_invalid:
  broken:
    app elasticache.User: {<<: *user, userId: default, userName: default}
  at: app.userId
  fixed: {app.userId: own-default}

user_group_without_default_user:
  broken:
    app elasticache.User: *user
    team elasticache.UserGroup: {userGroupId: team, engine: redis, userIds: [$app.userId]}
  at: team.userIds
  fixed: {"team.userIds[1]": default}
  valid:
    - {team.engine: valkey}

user_group_members_conflict:
  broken:
    app elasticache.User: {<<: *user, userName: default}
    team elasticache.UserGroup: {userGroupId: team, engine: redis, userIds: [$app.userId, default]}
  at: team.userIds
  fixed: {team.userIds: [$app.userId]}
