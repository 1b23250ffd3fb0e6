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
_tls: &tls {acmCertificateArn: $cert.arn, sslSupportMethod: sni-only}
_named: &named {<<: *cdn, aliases: [www.example.com], viewerCertificate: {<<: *tls, acmCertificateArn: $unknown}}

incomplete_viewer_certificate:
  broken: {cdn cloudfront.Distribution: {<<: *cdn, viewerCertificate: {acmCertificateArn: $unknown}}}
  at: cdn.viewerCertificate.sslSupportMethod
  fixed: {cdn.viewerCertificate.sslSupportMethod: sni-only}

aliases_without_certificate:
  broken: {cdn cloudfront.Distribution: {<<: *cdn, aliases: [www.example.com]}}
  at: cdn.aliases
  fixed: {cdn.viewerCertificate: {acmCertificateArn: $unknown, sslSupportMethod: sni-only}}

certificate_outside_us_east_1:
  broken:
    provider: {region: eu-west-1}
    cert acm.Certificate: {domainName: example.com, validationMethod: DNS}
    cdn cloudfront.Distribution: {<<: *cdn, viewerCertificate: *tls}
  at: cdn.viewerCertificate.acmCertificateArn
  fixed: {provider.region: us-east-1}
  valid:
    - {cdn.viewerCertificate.iamCertificateId: ASCA0123456789ABCDEFG}

alias_not_on_certificate:
  broken:
    cert acm.Certificate: {domainName: "*.example.com", validationMethod: DNS}
    cdn cloudfront.Distribution: {<<: *cdn, aliases: [www.example.com, example.com], viewerCertificate: *tls}
  at: cdn.aliases[1]
  fixed: {cert.subjectAlternativeNames: [example.com]}

malformed_alias:
  broken: {cdn cloudfront.Distribution: {<<: *named, aliases: ["https://www.example.com"]}}
  at: cdn.aliases[0]
  fixed: {cdn.aliases: ["*.example.com"]}

alias_on_two_distributions:
  broken: {blue cloudfront.Distribution: *named, green cloudfront.Distribution: *named}
  at: green.aliases[0]
  fixed: {green.aliases: [next.example.com]}

invalid_error_response:
  broken: {cdn cloudfront.Distribution: {<<: *cdn, customErrorResponses: [{errorCode: 404, responsePagePath: /index.html}]}}
  at: cdn.customErrorResponses[0].responseCode
  fixed: {"cdn.customErrorResponses[0].responseCode": 200}
  valid: [{cdn.customErrorResponses: [{errorCode: 404, errorCachingMinTtl: 0}]}]

invalid_geo_restriction:
  broken: {cdn cloudfront.Distribution: {<<: *cdn, restrictions: {geoRestriction: {restrictionType: none, locations: [US]}}}}
  at: cdn.restrictions.geoRestriction.locations
  fixed: {cdn.restrictions.geoRestriction.restrictionType: whitelist}

root_object_with_leading_slash:
  broken: {cdn cloudfront.Distribution: {<<: *cdn, defaultRootObject: /index.html}}
  at: cdn.defaultRootObject
  fixed: {cdn.defaultRootObject: index.html}

unusable_web_acl:
  broken:
    acl wafv2.WebAcl:
      scope: REGIONAL
      defaultAction: {allow: {}}
      visibilityConfig: {cloudwatchMetricsEnabled: false, metricName: acl, sampledRequestsEnabled: false}
    cdn cloudfront.Distribution: {<<: *cdn, webAclId: $acl.arn}
  at: cdn.webAclId
  fixed: {acl.scope: CLOUDFRONT}

log_bucket_not_a_domain_name:
  broken: {cdn cloudfront.Distribution: {<<: *cdn, loggingConfig: {bucket: logs}}}
  at: cdn.loggingConfig.bucket
  fixed: {cdn.loggingConfig.bucket: logs.s3.amazonaws.com}

log_bucket_without_acls:
  broken:
    logs s3.Bucket: {forceDestroy: true}
    cdn cloudfront.Distribution: {<<: *cdn, loggingConfig: {bucket: $logs.bucketDomainName}}
  at: cdn.loggingConfig.bucket
  fixed: {owner s3.BucketOwnershipControls: {bucket: $logs.id, rule: {objectOwnership: BucketOwnerPreferred}}}

iam_certificate_unusable:
  broken:
    cert iam.ServerCertificate: {certificateBody: $unknown, privateKey: $unknown}
    cdn cloudfront.Distribution: {<<: *cdn, viewerCertificate: {iamCertificateId: $cert.id, sslSupportMethod: sni-only}}
  at: cdn.viewerCertificate.iamCertificateId
  fixed: {cert.path: /cloudfront/site/}

invalid_continuous_deployment:
  broken: {cdn cloudfront.Distribution: {<<: *named, staging: true}}
  at: cdn.aliases
  fixed: {cdn.aliases: null}

deployment_policy_cannot_attach:
  broken: {cdn cloudfront.Distribution: {<<: *cdn, continuousDeploymentPolicyId: $unknown}}
  at: cdn.continuousDeploymentPolicyId
  fixed: {cdn.continuousDeploymentPolicyId: null}

log_delivery_outside_us_east_1:
  broken:
    cdn cloudfront.Distribution: *cdn
    logs cloudwatch.LogDeliverySource: {name: cdn, logType: ACCESS_LOGS, resourceArn: $cdn.arn, region: eu-west-1}
  at: logs.resourceArn
  fixed: {logs.region: us-east-1}
