_regional: &regional {domainName: api.example.com, endpointConfiguration: {types: REGIONAL}}
_mapping: &mapping {domainName: api.example.com, restApi: $unknown, stageName: prod}

certificate_for_other_endpoint_type:
  broken: {host apigateway.DomainName: {<<: *regional, certificateArn: $unknown}}
  at: host.certificateArn
  fixed: {host.certificateArn: null, host.regionalCertificateArn: $unknown}

edge_certificate_outside_us_east_1:
  broken:
    provider: {region: eu-west-1}
    cert acm.Certificate: {domainName: api.example.com, validationMethod: DNS}
    host apigateway.DomainName: {domainName: api.example.com, certificateArn: $cert.arn}
  at: host.certificateArn
  fixed: {cert.region: us-east-1}

domain_not_on_certificate:
  broken:
    cert acm.Certificate: {domainName: example.com, validationMethod: DNS}
    host apigateway.DomainName: {<<: *regional, regionalCertificateArn: $cert.arn}
  at: host.domainName
  fixed: {cert.domainName: "*.example.com"}

mutual_tls_unsupported:
  broken:
    host apigateway.DomainName:
      {<<: *regional, regionalCertificateArn: $unknown, securityPolicy: TLS_1_0, mutualTlsAuthentication: {truststoreUri: "s3://trust/ca.pem"}}
  at: host.securityPolicy
  fixed: {host.securityPolicy: TLS_1_2}

base_path_with_slash:
  broken: {pets apigateway.BasePathMapping: {<<: *mapping, basePath: /pets}}
  at: pets.basePath
  fixed: {pets.basePath: pets}

base_path_mapped_twice:
  broken: {a apigateway.BasePathMapping: *mapping, b apigateway.BasePathMapping: *mapping}
  at: b.basePath
  fixed: {b.basePath: pets}

mutual_tls_without_proof_of_ownership:
  broken:
    cert acm.Certificate: {certificateBody: $unknown, privateKey: $unknown}
    host apigateway.DomainName:
      {<<: *regional, regionalCertificateArn: $cert.arn, securityPolicy: TLS_1_2, mutualTlsAuthentication: {truststoreUri: "s3://trust/ca.pem"}}
  at: host.ownershipVerificationCertificateArn
  fixed: {host.ownershipVerificationCertificateArn: $unknown}
