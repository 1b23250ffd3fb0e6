_http: &http {loadBalancerArn: $unknown, port: 80, protocol: HTTP}
_https: &https {loadBalancerArn: $unknown, port: 443, protocol: HTTPS, certificateArn: $unknown}
_forward: &forward {type: forward, targetGroupArn: $unknown}
_login: &login
  type: authenticate-cognito
  authenticateCognito: {userPoolArn: $unknown, userPoolClientId: $unknown, userPoolDomain: acme}

routing_action_not_last:
  - broken:
      web lb.Listener: {<<: *https, defaultActions: [*forward, *login]}
    at: web.defaultActions[0]
    fixed: {web.defaultActions: [*login, *forward]}
    valid: [{"web.defaultActions[0].order": 2, "web.defaultActions[1].order": 1}]
  - broken:
      web lb.Listener: {<<: *https, defaultActions: [*forward, *forward]}
    at: web.defaultActions[1]
    fixed: {web.defaultActions: [*forward]}

action_unsuited_to_listener:
  broken:
    web lb.Listener: {<<: *http, defaultActions: [*login, *forward]}
  at: web.defaultActions[0].type
  fixed: {web.protocol: HTTPS, web.certificateArn: $unknown}

redirect_malformed:
  broken:
    web lb.Listener:
      {<<: *http, defaultActions: [{type: redirect, redirect: {statusCode: HTTP_301, host: "https://example.com"}}]}
  at: web.defaultActions[0].redirect.host
  fixed: {"web.defaultActions[0].redirect.host": "www.#{host}"}

redirect_loops_or_downgrades:
  broken:
    web lb.Listener:
      {<<: *https, defaultActions: [{type: redirect, redirect: {statusCode: HTTP_301, protocol: HTTPS, port: "443"}}]}
  at: web.defaultActions[0].redirect
  fixed: {web.protocol: HTTP, web.port: 80, web.certificateArn: null}
  valid: [{"web.defaultActions[0].redirect.host": example.com}]

fixed_response_incomplete:
  broken:
    web lb.Listener: {<<: *http, defaultActions: [{type: fixed-response, fixedResponse: {contentType: text/plain}}]}
  at: web.defaultActions[0].fixedResponse.statusCode
  fixed: {"web.defaultActions[0].fixedResponse.statusCode": "404"}

forward_stickiness_without_duration:
  broken:
    web lb.Listener:
      <<: *http
      defaultActions: [{type: forward, forward: {targetGroups: [{arn: $unknown}], stickiness: {enabled: true, duration: 0}}}]
  at: web.defaultActions[0].forward.stickiness.duration
  fixed: {"web.defaultActions[0].forward.stickiness.duration": 3600}

authentication_settings_invalid:
  broken:
    web lb.Listener:
      <<: *https
      defaultActions:
        - type: authenticate-cognito
          authenticateCognito: {userPoolArn: $unknown, userPoolClientId: $unknown, userPoolDomain: "https://login.example.com"}
        - *forward
  at: web.defaultActions[0].authenticateCognito.userPoolDomain
  fixed: {"web.defaultActions[0].authenticateCognito.userPoolDomain": login.example.com}

cognito_client_unsuited:
  broken:
    site cognito.UserPoolClient:
      userPoolId: $unknown
      allowedOauthFlowsUserPoolClient: true
      allowedOauthFlows: [code]
      allowedOauthScopes: [openid]
      callbackUrls: ["https://www.example.com/oauth2/idpresponse"]
    web lb.Listener:
      <<: *https
      defaultActions:
        - type: authenticate-cognito
          authenticateCognito: {userPoolArn: $unknown, userPoolClientId: $site.id, userPoolDomain: acme}
        - *forward
  at: web.defaultActions[0].authenticateCognito.userPoolClientId
  fixed: {site.generateSecret: true}
