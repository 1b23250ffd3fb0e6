_origin: &origin {originId: site, domainName: site.s3.us-east-1.amazonaws.com}
_behavior: &behavior
  targetOriginId: site
  viewerProtocolPolicy: redirect-to-https
  allowedMethods: [GET, HEAD]
  cachedMethods: [GET, HEAD]
  cachePolicyId: 658327ea-f89d-4fab-a63d-7e88639e58f6
_cdn: &cdn
  enabled: true
  origins: [*origin]
  defaultCacheBehavior: *behavior
  restrictions: {geoRestriction: {restrictionType: none}}
  viewerCertificate: {cloudfrontDefaultCertificate: true}
_custom: &custom {httpPort: 80, httpsPort: 443, originProtocolPolicy: https-only, originSslProtocols: [TLSv1.2]}
_app: &app {originId: site, domainName: app.example.com, customOriginConfig: *custom}

custom_origin_without_config:
  broken:
    cdn cloudfront.Distribution: {<<: *cdn, origins: [{originId: site, domainName: site.s3-website-us-east-1.amazonaws.com}]}
  at: cdn.origins[0].customOriginConfig
  fixed: {"cdn.origins[0].customOriginConfig": *custom}
  valid:
    - {"cdn.origins[0].domainName": site.s3-eu-west-1.amazonaws.com}
    - {"cdn.origins[0].domainName": www.s3-website-demo.com.s3.amazonaws.com}

origin_of_two_kinds:
  broken:
    cdn cloudfront.Distribution:
      <<: *cdn
      origins:
        - {<<: *origin, originAccessControlId: E2QWRUHAPOMQZL, s3OriginConfig: {originAccessIdentity: origin-access-identity/cloudfront/E1}}
  at: cdn.origins[0].originAccessControlId
  fixed: {"cdn.origins[0].s3OriginConfig": null}

malformed_origin_address:
  broken: {cdn cloudfront.Distribution: {<<: *cdn, origins: [{<<: *app, domainName: "https://app.example.com"}]}}
  at: cdn.origins[0].domainName
  fixed: {"cdn.origins[0].domainName": app.example.com, "cdn.origins[0].originPath": /prod}

malformed_origin_access_identity:
  broken: {cdn cloudfront.Distribution: {<<: *cdn, origins: [{<<: *origin, s3OriginConfig: {originAccessIdentity: E1}}]}}
  at: cdn.origins[0].s3OriginConfig.originAccessIdentity
  fixed: {"cdn.origins[0].s3OriginConfig.originAccessIdentity": origin-access-identity/cloudfront/E1}

access_control_for_other_origin_type:
  broken:
    access cloudfront.OriginAccessControl: {name: site, originAccessControlOriginType: s3, signingBehavior: always, signingProtocol: sigv4}
    cdn cloudfront.Distribution: {<<: *cdn, origins: [{<<: *app, originAccessControlId: $access.id}]}
  at: cdn.origins[0].originAccessControlId
  fixed: {cdn.origins: [{<<: *origin, originAccessControlId: $access.id}]}

reserved_origin_header:
  broken: {cdn cloudfront.Distribution: {<<: *cdn, origins: [{<<: *app, customHeaders: [{name: Host, value: example.com}]}]}}
  at: cdn.origins[0].customHeaders[0].name
  fixed: {"cdn.origins[0].customHeaders[0].name": X-Forwarded-Host}

origin_connection_out_of_range:
  broken: {cdn cloudfront.Distribution: {<<: *cdn, origins: [{<<: *app, responseCompletionTimeout: 10}]}}
  at: cdn.origins[0].responseCompletionTimeout
  fixed: {"cdn.origins[0].responseCompletionTimeout": 30}

origin_shield_without_usable_region:
  broken: {cdn cloudfront.Distribution: {<<: *cdn, origins: [{<<: *app, originShield: {enabled: true}}]}}
  at: cdn.origins[0].originShield.originShieldRegion
  fixed: {"cdn.origins[0].originShield.originShieldRegion": us-east-1}

origin_id_used_twice:
  broken: {cdn cloudfront.Distribution: {<<: *cdn, origins: [*origin, *app]}}
  at: cdn.origins[1].originId
  fixed: {"cdn.origins[1].originId": app}

undeclared_origin:
  broken: {cdn cloudfront.Distribution: {<<: *cdn, defaultCacheBehavior: {<<: *behavior, targetOriginId: web}}}
  at: cdn.defaultCacheBehavior.targetOriginId
  fixed: {cdn.defaultCacheBehavior.targetOriginId: site}

origin_group_cannot_fail_over:
  broken:
    cdn cloudfront.Distribution:
      <<: *cdn
      origins: [*origin, {<<: *app, originId: app}]
      originGroups: [{originId: both, failoverCriteria: {statusCodes: [503]}, members: [{originId: site}, {originId: app}]}]
      defaultCacheBehavior: {<<: *behavior, targetOriginId: both, allowedMethods: [GET, HEAD, OPTIONS, PUT, POST, PATCH, DELETE]}
  at: cdn.defaultCacheBehavior.allowedMethods
  fixed: {cdn.defaultCacheBehavior.allowedMethods: [GET, HEAD]}

access_identity_and_control_confused:
  broken:
    access cloudfront.OriginAccessIdentity: {comment: site}
    cdn cloudfront.Distribution: {<<: *cdn, origins: [{<<: *origin, originAccessControlId: $access.id}]}
  at: cdn.origins[0].originAccessControlId
  fixed: {cdn.origins: [{<<: *origin, s3OriginConfig: {originAccessIdentity: $access.cloudfrontAccessIdentityPath}}]}
