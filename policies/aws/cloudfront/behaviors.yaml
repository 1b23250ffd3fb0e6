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
_legacy: &legacy {targetOriginId: site, viewerProtocolPolicy: allow-all, allowedMethods: [GET, HEAD], cachedMethods: [GET, HEAD]}
_forwarded: &forwarded {queryString: false, cookies: {forward: none}}
_function: &function {role: $unknown, runtime: nodejs22.x, handler: index.handler, s3Bucket: code, s3Key: edge.zip, publish: true}
_edge: &edge
  <<: *cdn
  defaultCacheBehavior: {<<: *behavior, lambdaFunctionAssociations: [{eventType: viewer-request, lambdaArn: $edge.qualifiedArn}]}

unsupported_method_set:
  broken: {cdn cloudfront.Distribution: {<<: *cdn, defaultCacheBehavior: {<<: *behavior, allowedMethods: [GET, HEAD, POST]}}}
  at: cdn.defaultCacheBehavior.allowedMethods
  fixed: {cdn.defaultCacheBehavior.allowedMethods: [GET, HEAD, OPTIONS, PUT, POST, PATCH, DELETE]}

behavior_without_cache_settings:
  broken: {cdn cloudfront.Distribution: {<<: *cdn, defaultCacheBehavior: *legacy}}
  at: cdn.defaultCacheBehavior.cachePolicyId
  fixed: {cdn.defaultCacheBehavior.cachePolicyId: $unknown}
  valid: [{cdn.defaultCacheBehavior.forwardedValues: *forwarded}]

forwarded_values_beside_cache_policy:
  broken: {cdn cloudfront.Distribution: {<<: *cdn, defaultCacheBehavior: {<<: *behavior, forwardedValues: *forwarded}}}
  at: cdn.defaultCacheBehavior.forwardedValues
  fixed: {cdn.defaultCacheBehavior.forwardedValues: null}

policy_not_named_by_id:
  broken: {cdn cloudfront.Distribution: {<<: *cdn, defaultCacheBehavior: {<<: *behavior, cachePolicyId: Managed-CachingOptimized}}}
  at: cdn.defaultCacheBehavior.cachePolicyId
  fixed: {cdn.defaultCacheBehavior.cachePolicyId: 658327ea-f89d-4fab-a63d-7e88639e58f6}

ttls_out_of_order:
  broken:
    cdn cloudfront.Distribution:
      {<<: *cdn, defaultCacheBehavior: {<<: *legacy, forwardedValues: *forwarded, minTtl: 0, defaultTtl: 3600, maxTtl: 60}}
  at: cdn.defaultCacheBehavior.maxTtl
  fixed: {cdn.defaultCacheBehavior.maxTtl: 3600}

unusable_forwarded_values:
  broken:
    cdn cloudfront.Distribution: {<<: *cdn, defaultCacheBehavior: {<<: *legacy, forwardedValues: {<<: *forwarded, headers: ["*"]}}}
  at: cdn.defaultCacheBehavior.forwardedValues.headers[0]
  fixed: {cdn.defaultCacheBehavior.forwardedValues.headers: [Origin]}

unusable_path_pattern:
  broken:
    cdn cloudfront.Distribution: {<<: *cdn, orderedCacheBehaviors: [{<<: *behavior, pathPattern: /a/*}, {<<: *behavior, pathPattern: /a/*}]}
  at: cdn.orderedCacheBehaviors[1].pathPattern
  fixed: {"cdn.orderedCacheBehaviors[1].pathPattern": /b/*}

grpc_without_post_or_http2:
  broken: {cdn cloudfront.Distribution: {<<: *cdn, defaultCacheBehavior: {<<: *behavior, grpcConfig: {enabled: true}}}}
  at: cdn.defaultCacheBehavior.grpcConfig.enabled
  fixed: {cdn.defaultCacheBehavior.allowedMethods: [GET, HEAD, OPTIONS, PUT, POST, PATCH, DELETE]}

function_on_unavailable_event:
  broken:
    cdn cloudfront.Distribution:
      {<<: *cdn, defaultCacheBehavior: {<<: *behavior, functionAssociations: [{eventType: origin-request, functionArn: $unknown}]}}
  at: cdn.defaultCacheBehavior.functionAssociations[0].eventType
  fixed: {"cdn.defaultCacheBehavior.functionAssociations[0].eventType": viewer-request}

wrong_function_arn:
  broken:
    cdn cloudfront.Distribution:
      <<: *cdn
      defaultCacheBehavior:
        <<: *behavior
        lambdaFunctionAssociations: [{eventType: viewer-request, lambdaArn: "arn:aws:lambda:us-east-1:123456789012:function:edge"}]
  at: cdn.defaultCacheBehavior.lambdaFunctionAssociations[0].lambdaArn
  fixed: {"cdn.defaultCacheBehavior.lambdaFunctionAssociations[0].lambdaArn": "arn:aws:lambda:us-east-1:123456789012:function:edge:3"}

edge_function_unfit:
  broken:
    edge lambda.Function: {<<: *function, environment: {variables: {STAGE: prod}}}
    cdn cloudfront.Distribution: *edge
  at: cdn.defaultCacheBehavior.lambdaFunctionAssociations[0].lambdaArn
  fixed: {edge.environment: null}

viewer_function_too_large:
  broken:
    edge lambda.Function: {<<: *function, memorySize: 512}
    cdn cloudfront.Distribution: *edge
  at: cdn.defaultCacheBehavior.lambdaFunctionAssociations[0].lambdaArn
  fixed: {edge.memorySize: 128}

edge_role_lacks_trust:
  broken:
    runner iam.Role:
      assumeRolePolicy: !json
        Version: 2012-10-17
        Statement: [{Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: [lambda.amazonaws.com]}}]
    edge lambda.Function: {<<: *function, role: $runner.arn}
    cdn cloudfront.Distribution: *edge
  at: cdn.defaultCacheBehavior.lambdaFunctionAssociations[0].lambdaArn
  fixed: {"runner.assumeRolePolicy.Statement[0].Principal.Service[1]": edgelambda.amazonaws.com}

unpublished_function:
  broken:
    edge lambda.Function: {<<: *function, publish: false}
    cdn cloudfront.Distribution: *edge
  at: cdn.defaultCacheBehavior.lambdaFunctionAssociations[0].lambdaArn
  fixed: {edge.publish: true}

conflicting_behavior_security:
  broken: {cdn cloudfront.Distribution: {<<: *cdn, defaultCacheBehavior: {<<: *behavior, trustedKeyGroups: [$unknown], trustedSigners: [self]}}}
  at: cdn.defaultCacheBehavior.trustedSigners
  fixed: {cdn.defaultCacheBehavior.trustedSigners: null}
