health_check_lacks_setting:
  broken: {up route53.HealthCheck: {type: HTTPS_STR_MATCH, fqdn: example.com, port: 443}}
  at: up.searchString
  fixed: {up.searchString: ok}

health_check_setting_of_other_type:
  broken: {up route53.HealthCheck: {type: TCP, fqdn: example.com, port: 443, resourcePath: /health}}
  at: up.resourcePath
  fixed: {up.type: HTTPS}

health_check_endpoint_unreachable:
  - broken: {up route53.HealthCheck: {type: HTTPS, fqdn: "https://example.com", port: 443}}
    at: up.fqdn
    fixed: {up.fqdn: example.com}
  - broken: {up route53.HealthCheck: {type: HTTP, ipAddress: 10.0.0.5, port: 80}}
    at: up.ipAddress
    fixed: {up.ipAddress: 52.95.110.1}
