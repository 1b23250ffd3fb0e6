_cors: &cors {allowedOrigins: ["https://*.example.com"], allowedMethods: [GET]}
_aes: &aes {applyServerSideEncryptionByDefault: {sseAlgorithm: AES256}}
_lock: &lock {bucket: example-audit, rule: {defaultRetention: {mode: GOVERNANCE, days: 30}}}

cors_method_unsupported:
  broken:
    cors s3.BucketCorsConfiguration: {bucket: example-site, corsRules: [{<<: *cors, allowedMethods: [GET, OPTIONS]}]}
  at: cors.corsRules[0].allowedMethods[1]
  fixed: {"cors.corsRules[0].allowedMethods": [GET]}

cors_rule_malformed:
  - broken:
      cors s3.BucketCorsConfiguration: {bucket: example-site, corsRules: [{<<: *cors, exposeHeaders: ["*"]}]}
    at: cors.corsRules[0].exposeHeaders[0]
    fixed: {"cors.corsRules[0].exposeHeaders": [ETag]}
  - broken:
      site s3.Bucket: {corsRules: [{<<: *cors, allowedOrigins: ["https://*.*.example.com"]}]}
    at: site.corsRules[0].allowedOrigins[0]
    fixed: {"site.corsRules[0]": *cors}

website_index_invalid:
  - broken:
      web s3.BucketWebsiteConfiguration: {bucket: example-site, indexDocument: {suffix: /index.html}}
    at: web.indexDocument.suffix
    fixed: {web.indexDocument.suffix: index.html}
  - broken:
      web s3.BucketWebsiteConfiguration: {bucket: example-site, errorDocument: {key: 404.html}}
    at: web.indexDocument
    fixed: {web.indexDocument.suffix: index.html}
  - broken:
      web s3.BucketWebsiteConfiguration:
        {bucket: example-site, indexDocument: {suffix: index.html}, errorDocument: {key: ""}}
    at: web.errorDocument.key
    fixed: {web.errorDocument: null}

website_routing_rule_invalid:
  broken:
    web s3.BucketWebsiteConfiguration:
      bucket: example-site
      indexDocument: {suffix: index.html}
      routingRules: [{condition: {httpErrorCodeReturnedEquals: "404"}, redirect: {replaceKeyWith: index.html, httpRedirectCode: "200"}}]
  at: web.routingRules[0].redirect.httpRedirectCode
  fixed: {"web.routingRules[0].redirect.httpRedirectCode": "302"}

encryption_key_without_kms:
  broken:
    sse s3.BucketServerSideEncryptionConfiguration:
      bucket: example-data
      rules: [{applyServerSideEncryptionByDefault: {sseAlgorithm: AES256, kmsMasterKeyId: alias/data}}]
  at: sse.rules[0].applyServerSideEncryptionByDefault.kmsMasterKeyId
  fixed: {"sse.rules[0].applyServerSideEncryptionByDefault.sseAlgorithm": "aws:kms"}

encryption_with_several_rules:
  broken:
    sse s3.BucketServerSideEncryptionConfiguration: {bucket: example-data, rules: [*aes, {bucketKeyEnabled: true}]}
  at: sse.rules
  fixed: {sse.rules: [{<<: *aes, bucketKeyEnabled: true}]}

bucket_key_with_dual_layer:
  broken:
    sse s3.BucketServerSideEncryptionConfiguration:
      {bucket: example-data, rules: [{applyServerSideEncryptionByDefault: {sseAlgorithm: "aws:kms:dsse"}, bucketKeyEnabled: true}]}
  at: sse.rules[0].bucketKeyEnabled
  fixed: {"sse.rules[0].bucketKeyEnabled": null}

mfa_delete_without_code:
  broken:
    versions s3.BucketVersioning: {bucket: example-data, versioningConfiguration: {status: Enabled, mfaDelete: Enabled}}
  at: versions.mfa
  fixed: {versions.versioningConfiguration.mfaDelete: null}

default_retention_incomplete:
  broken:
    lock s3.BucketObjectLockConfiguration: {<<: *lock, rule: {defaultRetention: {days: 30}}}
  at: lock.rule.defaultRetention.mode
  fixed: {lock.rule.defaultRetention.mode: GOVERNANCE}

object_lock_without_versioning:
  broken:
    audit s3.Bucket: {}
    lock s3.BucketObjectLockConfiguration: {<<: *lock, bucket: $audit.id}
  at: lock.bucket
  fixed: {audit.objectLockEnabled: true}
  valid: [{versions s3.BucketVersioning: {bucket: $audit.id, versioningConfiguration: {status: Enabled}}}]

archive_tier_days_invalid:
  broken:
    tiers s3.BucketIntelligentTieringConfiguration:
      bucket: example-data
      tierings: [{accessTier: ARCHIVE_ACCESS, days: 30}, {accessTier: DEEP_ARCHIVE_ACCESS, days: 180}]
  at: tiers.tierings[0].days
  fixed: {"tiers.tierings[0].days": 90}
