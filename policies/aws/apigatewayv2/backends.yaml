_http: &http {name: api, protocolType: HTTP}
_proxy: &proxy {apiId: $unknown, integrationType: HTTP_PROXY, integrationMethod: ANY, integrationUri: "https://example.com"}
_lambda: &lambda {apiId: $unknown, name: auth, authorizerType: REQUEST, authorizerUri: $unknown}

integration_lacks_setting:
  broken: {call apigatewayv2.Integration: {apiId: $unknown, integrationType: HTTP_PROXY, integrationUri: "https://example.com"}}
  at: call.integrationMethod
  fixed: {call.integrationMethod: ANY}

integration_settings_disagree:
  broken: {call apigatewayv2.Integration: {<<: *proxy, payloadFormatVersion: "2.0"}}
  at: call.payloadFormatVersion
  fixed: {call.payloadFormatVersion: "1.0"}

integration_of_other_protocol:
  broken: {api apigatewayv2.Api: *http, call apigatewayv2.Integration: {<<: *proxy, apiId: $api.id, integrationType: HTTP}}
  at: call.integrationType
  fixed: {call.integrationType: HTTP_PROXY}

private_integration_without_listener:
  broken:
    api apigatewayv2.Api: *http
    call apigatewayv2.Integration: {<<: *proxy, apiId: $api.id, connectionType: VPC_LINK, connectionId: $unknown}
  at: call.integrationUri
  fixed: {call.integrationUri: "arn:aws:elasticloadbalancing:us-east-1:123456789012:listener/app/web/50dc/f2f7"}

invalid_parameter_mapping:
  broken:
    api apigatewayv2.Api: *http
    call apigatewayv2.Integration: {<<: *proxy, apiId: $api.id, requestParameters: {"overwrite:header.Authorization": fixed}}
  at: call.requestParameters["overwrite:header.Authorization"]
  fixed: {call.requestParameters: {"overwrite:header.X-Caller": fixed}}

authorizer_lacks_setting:
  broken:
    auth apigatewayv2.Authorizer:
      apiId: $unknown
      name: auth
      authorizerType: JWT
      identitySources: [$request.header.Authorization]
      jwtConfiguration: {audiences: [web], issuer: cognito-idp.us-east-1.amazonaws.com/us-east-1_a1}
  at: auth.jwtConfiguration.issuer
  fixed: {auth.jwtConfiguration.issuer: "https://cognito-idp.us-east-1.amazonaws.com/us-east-1_a1"}

authorizer_settings_disagree:
  broken: {auth apigatewayv2.Authorizer: {<<: *lambda, authorizerPayloadFormatVersion: "2.0", authorizerResultTtlInSeconds: 300}}
  at: auth.identitySources
  fixed: {auth.authorizerResultTtlInSeconds: 0}

authorizer_of_other_protocol:
  broken: {api apigatewayv2.Api: *http, auth apigatewayv2.Authorizer: {<<: *lambda, apiId: $api.id}}
  at: auth.authorizerPayloadFormatVersion
  fixed: {auth.authorizerPayloadFormatVersion: "2.0", auth.identitySources: [$request.header.Authorization]}

unusable_response_or_model:
  broken: {reply apigatewayv2.RouteResponse: {apiId: $unknown, routeId: $unknown, routeResponseKey: default}}
  at: reply.routeResponseKey
  fixed: {reply.routeResponseKey: $default}

vpc_link_of_other_kind:
  broken:
    api apigatewayv2.Api: *http
    link apigateway.VpcLink: {name: web, targetArn: $unknown}
    call apigatewayv2.Integration: {<<: *proxy, apiId: $api.id, integrationUri: $unknown, connectionType: VPC_LINK, connectionId: $link.id}
  at: call.connectionId
  fixed: {link apigatewayv2.VpcLink: {name: web, subnetIds: [$unknown], securityGroupIds: [$unknown]}}
