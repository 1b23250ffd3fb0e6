_http: &http {name: api, protocolType: HTTP}
_socket: &socket {name: api, protocolType: WEBSOCKET, routeSelectionExpression: "${request.body.action}"}
_route: &route {apiId: $api.id, routeKey: GET /pets}

setting_of_other_protocol:
  broken: {api apigatewayv2.Api: {<<: *socket, corsConfiguration: {allowOrigins: ["*"]}}}
  at: api.corsConfiguration
  fixed: {api.corsConfiguration: null}

invalid_cors:
  broken: {api apigatewayv2.Api: {<<: *http, corsConfiguration: {allowCredentials: true, allowOrigins: ["*"]}}}
  at: api.corsConfiguration.allowCredentials
  fixed: {api.corsConfiguration.allowOrigins: ["https://app.example.com", "http://localhost:3000"]}

malformed_route_key:
  broken: {api apigatewayv2.Api: *http, pets apigatewayv2.Route: {<<: *route, routeKey: /pets}}
  at: pets.routeKey
  fixed: {pets.routeKey: "GET /pets/{id}"}
  valid: [{pets.routeKey: $default}, {pets.routeKey: GET /}, {pets.routeKey: "ANY /{proxy+}"}]

route_declared_twice:
  broken: {api apigatewayv2.Api: *http, a apigatewayv2.Route: *route, b apigatewayv2.Route: *route}
  at: b.routeKey
  fixed: {b.routeKey: POST /pets}

route_reference_missing_or_malformed:
  broken: {pets apigatewayv2.Route: {<<: *route, apiId: $unknown, target: a1b2c3d}}
  at: pets.target
  fixed: {pets.target: integrations/a1b2c3d}

route_authorization_unsupported:
  broken:
    api apigatewayv2.Api: *socket
    send apigatewayv2.Route: {<<: *route, routeKey: send, authorizationType: AWS_IAM}
  at: send.authorizationType
  fixed: {send.routeKey: $connect}

part_of_other_api:
  broken:
    api apigatewayv2.Api: *http
    other apigatewayv2.Api: {<<: *http, name: other}
    call apigatewayv2.Integration: {apiId: $other.id, integrationType: AWS_PROXY, integrationUri: $unknown}
    pets apigatewayv2.Route: {<<: *route, target: $call.id}
  at: pets.target
  fixed: {call.apiId: $api.id}

invalid_stage_setting:
  broken: {prod apigatewayv2.Stage: {apiId: $unknown, name: v1.0}}
  at: prod.name
  fixed: {prod.name: $default}

stage_does_not_fit_api:
  broken:
    api apigatewayv2.Api: *http
    pets apigatewayv2.Route: *route
    prod apigatewayv2.Stage: {apiId: $api.id, name: prod, routeSettings: [{routeKey: /pets, throttlingBurstLimit: 5}]}
  at: prod.routeSettings[0].routeKey
  fixed: {"prod.routeSettings[0].routeKey": GET /pets}

deployment_without_routes:
  broken: {api apigatewayv2.Api: *http, release apigatewayv2.Deployment: {apiId: $api.id}}
  at: release.apiId
  fixed: {pets apigatewayv2.Route: *route}

unusable_mapping:
  broken: {pets apigatewayv2.ApiMapping: {apiId: $unknown, domainName: api.example.com, stage: prod, apiMappingKey: /v1}}
  at: pets.apiMappingKey
  fixed: {pets.apiMappingKey: v1/pets}

stage_setting_only_for_websocket:
  broken:
    api apigatewayv2.Api: *http
    prod apigatewayv2.Stage: {apiId: $api.id, name: prod, defaultRouteSettings: {loggingLevel: INFO}}
  at: prod.defaultRouteSettings.loggingLevel
  fixed: {prod.defaultRouteSettings: {detailedMetricsEnabled: true}}
  valid: [{prod.defaultRouteSettings.loggingLevel: "OFF"}]

routes_differ_only_in_variable_names:
  broken:
    api apigatewayv2.Api: *http
    a apigatewayv2.Route: {<<: *route, routeKey: "GET /pets/{id}"}
    b apigatewayv2.Route: {<<: *route, routeKey: "GET /pets/{name}"}
  at: b.routeKey
  fixed: {b.routeKey: "GET /pets/by-name/{name}"}
  valid: [{b.routeKey: "GET /pets/{proxy+}"}]
