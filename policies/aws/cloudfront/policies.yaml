_none: &none
  cookiesConfig: {cookieBehavior: none}
  headersConfig: {headerBehavior: none}
  queryStringsConfig: {queryStringBehavior: none}

invalid_name_or_comment:
  broken: {pass cloudfront.OriginRequestPolicy: {<<: *none, name: www.example.com}}
  at: pass.name
  fixed: {pass.name: www-example-com}

policy_names_do_not_fit_behavior:
  broken: {pass cloudfront.OriginRequestPolicy: {<<: *none, cookiesConfig: {cookieBehavior: whitelist}}}
  at: pass.cookiesConfig.cookies.items
  fixed: {pass.cookiesConfig.cookies: {items: [session]}}

cache_key_with_caching_disabled:
  broken:
    cache cloudfront.CachePolicy:
      {minTtl: 0, defaultTtl: 0, maxTtl: 0, parametersInCacheKeyAndForwardedToOrigin: {<<: *none, enableAcceptEncodingGzip: true}}
  at: cache.parametersInCacheKeyAndForwardedToOrigin.enableAcceptEncodingGzip
  fixed: {cache.maxTtl: 1}

header_not_allowed_in_policy:
  broken:
    pass cloudfront.OriginRequestPolicy: {<<: *none, headersConfig: {headerBehavior: whitelist, headers: {items: [Authorization]}}}
  at: pass.headersConfig.headers.items[0]
  fixed: {pass.headersConfig: {headerBehavior: allViewer}}

response_header_not_adjustable:
  broken: {reply cloudfront.ResponseHeadersPolicy: {removeHeadersConfig: {items: [{header: Via}]}}}
  at: reply.removeHeadersConfig.items[0].header
  fixed: {"reply.removeHeadersConfig.items[0].header": Server}

conflicting_response_headers:
  broken:
    reply cloudfront.ResponseHeadersPolicy:
      securityHeadersConfig: {xssProtection: {override: true, protection: true, modeBlock: true, reportUri: "https://example.com/r"}}
  at: reply.securityHeadersConfig.xssProtection.reportUri
  fixed: {reply.securityHeadersConfig.xssProtection.reportUri: null}

function_exceeds_limits:
  broken: {rewrite cloudfront.Function: {code: "function handler(e) {}", runtime: cloudfront-js-1.0, keyValueStoreAssociations: [$unknown]}}
  at: rewrite.runtime
  fixed: {rewrite.runtime: cloudfront-js-2.0}

public_key_not_pem:
  broken: {signer cloudfront.PublicKey: {encodedKey: ssh-rsa AAAAB3Nza}}
  at: signer.encodedKey
  fixed: {signer.encodedKey: "-----BEGIN PUBLIC KEY-----\nMIIB\n-----END PUBLIC KEY-----\n"}
