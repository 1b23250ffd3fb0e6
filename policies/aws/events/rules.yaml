pattern_malformed:
  - broken:
      uploads cloudwatch.EventRule: {eventPattern: !json {source: [aws.s3], detail: {bucket: {name: uploads}}}}
    at: uploads.eventPattern.detail.bucket.name
    fixed: {uploads.eventPattern.detail.bucket.name: [uploads]}
    valid:
      - uploads.eventPattern.detail:
          $or: [{key: [{suffix: {equals-ignore-case: .png}}]}, {size: [{numeric: [">", 0, "<=", 5]}]}]
          reason: [{anything-but: {prefix: Copy}}, {exists: false}, 7]
  - broken:
      orders pipes.Pipe:
        roleArn: $unknown
        source: arn:aws:sqs:us-east-1:123456789012:orders
        target: $unknown
        sourceParameters: {filterCriteria: {filters: [{pattern: !json {body: {total: [{numeric: [">", "100"]}]}}}]}}
    at: orders.sourceParameters.filterCriteria.filters[0].pattern.body.total[0].numeric
    fixed: {"orders.sourceParameters.filterCriteria.filters[0].pattern.body.total[0].numeric": [">", 100]}

pattern_too_long:
  broken:
    shops cloudwatch.EventRule: {eventPattern: !json {source: !list ["com.example.shop-{n}", 100]}}
  at: shops.eventPattern
  fixed: {shops.eventPattern.source: [{prefix: com.example.shop-}]}

schedule_on_custom_bus:
  broken:
    shop cloudwatch.EventBus: {}
    nightly cloudwatch.EventRule: {eventBusName: $shop.name, scheduleExpression: rate(1 day)}
  at: nightly.scheduleExpression
  fixed: {nightly.eventBusName: null}
  valid:
    - {nightly.eventBusName: "arn:aws:events:us-east-1:123456789012:event-bus/default"}

rule_unfit_for_schedule:
  broken:
    nightly cloudwatch.EventRule: {scheduleExpression: rate(1 day), state: ENABLED_WITH_ALL_CLOUDTRAIL_MANAGEMENT_EVENTS}
  at: nightly.state
  fixed: {nightly.state: ENABLED}

bus_name_unfit_for_source:
  broken:
    partner cloudwatch.EventBus: {name: partner, eventSourceName: aws.partner/example.com/123/orders}
  at: partner.name
  fixed: {partner.name: aws.partner/example.com/123/orders}

archive_source_not_a_bus:
  broken:
    all cloudwatch.EventArchive: {eventSourceArn: "arn:aws:events:us-east-1:123456789012:rule/orders"}
  at: all.eventSourceArn
  fixed: {all.eventSourceArn: "arn:aws:events:us-east-1:123456789012:event-bus/shop"}

connection_parameters_unfit:
  broken:
    crm cloudwatch.EventConnection: {authorizationType: BASIC, authParameters: {apiKey: {key: x-api-key, value: $unknown}}}
  at: crm.authParameters.basic
  fixed: {crm.authorizationType: API_KEY}

endpoint_not_https:
  broken:
    crm cloudwatch.EventApiDestination: {connectionArn: $unknown, httpMethod: POST, invocationEndpoint: "http://example.com/hook"}
  at: crm.invocationEndpoint
  fixed: {crm.invocationEndpoint: "https://example.com/hook"}

permission_condition_with_account:
  broken:
    members cloudwatch.EventPermission:
      {statementId: Members, principal: "123456789012", condition: {key: "aws:PrincipalOrgID", type: StringEquals, value: o-1234567890}}
  at: members.principal
  fixed: {members.principal: "*"}

global_endpoint_unfit:
  broken:
    global cloudwatch.EventEndpoint:
      eventBuses:
        - {eventBusArn: "arn:aws:events:us-east-1:123456789012:event-bus/shop"}
        - {eventBusArn: "arn:aws:events:us-west-2:123456789012:event-bus/shop-west"}
      roleArn: $unknown
      routingConfig: {failoverConfig: {primary: {healthCheck: $unknown}, secondary: {route: us-west-2}}}
  at: global.eventBuses[1].eventBusArn
  fixed: {"global.eventBuses[1].eventBusArn": "arn:aws:events:us-west-2:123456789012:event-bus/shop"}
