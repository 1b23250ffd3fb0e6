_web: &web
  userPoolId: $unknown
  allowedOauthFlowsUserPoolClient: true
  allowedOauthFlows: [code]
  allowedOauthScopes: [openid]
  callbackUrls: ["https://example.com/back"]

oauth_client_lacks_setting:
  broken: {web cognito.UserPoolClient: {<<: *web, callbackUrls: []}}
  at: web.callbackUrls
  fixed: {web.callbackUrls: ["https://example.com/back"]}

client_credentials_misused:
  broken: {web cognito.UserPoolClient: {<<: *web, allowedOauthFlows: [code, client_credentials]}}
  at: web.allowedOauthFlows
  fixed: {web.allowedOauthFlows: [client_credentials], web.generateSecret: true, web.allowedOauthScopes: [api/read]}

invalid_redirect_url:
  broken: {web cognito.UserPoolClient: {<<: *web, callbackUrls: [example.com/back]}}
  at: web.callbackUrls[0]
  fixed: {web.callbackUrls: ["https://example.com/back", "http://localhost:3000", "myapp://back"]}

conflicting_auth_flows:
  broken: {web cognito.UserPoolClient: {<<: *web, explicitAuthFlows: [USER_PASSWORD_AUTH, ALLOW_REFRESH_TOKEN_AUTH]}}
  at: web.explicitAuthFlows
  fixed: {"web.explicitAuthFlows[0]": ALLOW_USER_PASSWORD_AUTH}

context_data_without_secret:
  broken: {web cognito.UserPoolClient: {<<: *web, enablePropagateAdditionalUserContextData: true}}
  at: web.enablePropagateAdditionalUserContextData
  fixed: {web.generateSecret: true}

token_outlives_refresh_token:
  broken:
    web cognito.UserPoolClient:
      <<: *web
      accessTokenValidity: 8
      refreshTokenValidity: 2
      tokenValidityUnits: {accessToken: hours, idToken: hours, refreshToken: hours}
  at: web.refreshTokenValidity
  fixed: {web.refreshTokenValidity: 8}

undefined_scope:
  broken:
    people cognito.UserPool: {name: people}
    api cognito.ResourceServer: {userPoolId: $people.id, name: api, identifier: api, scopes: [{scopeName: read, scopeDescription: Read}]}
    web cognito.UserPoolClient: {<<: *web, userPoolId: $people.id, allowedOauthScopes: [openid, read]}
  at: web.allowedOauthScopes[1]
  fixed: {"web.allowedOauthScopes[1]": api/read}

undefined_identity_provider:
  broken:
    people cognito.UserPool: {name: people}
    web cognito.UserPoolClient: {<<: *web, userPoolId: $people.id, supportedIdentityProviders: [Cognito]}
  at: web.supportedIdentityProviders[0]
  fixed: {web.supportedIdentityProviders: [COGNITO]}

invalid_attribute_permissions:
  broken:
    people cognito.UserPool: {schemas: [{name: team, attributeDataType: String, mutable: true}]}
    web cognito.UserPoolClient: {<<: *web, userPoolId: $people.id, readAttributes: [email, team]}
  at: web.readAttributes[1]
  fixed: {"web.readAttributes[1]": "custom:team"}

client_feature_above_tier:
  broken:
    people cognito.UserPool: {userPoolTier: LITE}
    web cognito.UserPoolClient: {<<: *web, userPoolId: $people.id, explicitAuthFlows: [ALLOW_USER_AUTH]}
  at: web.explicitAuthFlows
  fixed: {people.userPoolTier: ESSENTIALS}
