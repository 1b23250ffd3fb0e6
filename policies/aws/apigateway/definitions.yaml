_mock: &mock {get: {x-amazon-apigateway-integration: {type: mock}}}

definition_with_unusable_path:
  broken: {api apigateway.RestApi: {name: api, body: !json {openapi: 3.0.1, paths: {"/pets/{id}": *mock, "/pets/{name}/toys": *mock}}}}
  at: api.body.paths["/pets/{name}/toys"]
  fixed: {api.body.paths: {"/pets/{id}": *mock, "/pets/{id}/toys": *mock, /: *mock}}

definition_with_unusable_integration:
  broken:
    api apigateway.RestApi:
      name: api
      body: !json
        openapi: 3.0.1
        paths: {/: {get: {x-amazon-apigateway-integration: {type: http_proxy, httpMethod: GET, uri: example.com}}}}
  at: api.body.paths["/"].get["x-amazon-apigateway-integration"].uri
  fixed: {api.body.paths./.get.x-amazon-apigateway-integration.uri: "https://example.com"}

definition_with_unusable_model:
  broken: {api apigateway.RestApi: {name: api, body: "openapi: 3.0.1\ncomponents:\n  schemas:\n    new_pet: {type: object}\n"}}
  at: api.body.components.schemas.new_pet
  fixed: {api.body: "openapi: 3.0.1\ncomponents:\n  schemas:\n    NewPet: {type: object}\n"}

definition_not_openapi:
  broken: {api apigateway.RestApi: {name: api, body: ./openapi.yaml}}
  at: api.body
  fixed: {api.body: "openapi: 3.0.1\npaths: {}\n"}

deployed_definition_without_integration:
  broken:
    api apigateway.RestApi: {name: api, body: !json {openapi: 3.0.1, paths: {/pets: {get: {summary: List}}}}}
    release apigateway.Deployment: {restApi: $api.id}
  at: api.body.paths["/pets"].get
  fixed: {api.body.paths: {/pets: *mock}}
