_cert: &cert {domainName: example.com, validationMethod: DNS}

first_domain_name_too_long:
  broken: {cert acm.Certificate: {<<: *cert, domainName: a-rather-long-service-name.a-rather-long-branch-name.staging.example.com}}
  at: cert.domainName
  fixed: {cert.domainName: example.com}

malformed_domain_name:
  broken: {cert acm.Certificate: {<<: *cert, subjectAlternativeNames: ["*.*.example.com"]}}
  at: cert.subjectAlternativeNames[0]
  fixed: {cert.subjectAlternativeNames: ["*.dev.example.com", xn--bcher-kva.example.com]}
  valid:
    - {cert.domainName: server, cert.subjectAlternativeNames: [server], cert.validationMethod: NONE}

public_certificate_for_unprovable_name:
  broken: {cert acm.Certificate: {domainName: api.corp.internal}}
  at: cert.domainName
  fixed: {cert.certificateAuthorityArn: $unknown}

too_many_names:
  broken: {cert acm.Certificate: {<<: *cert, subjectAlternativeNames: !list ["w{n}.example.com", 11]}}
  at: cert.subjectAlternativeNames
  fixed: {cert.subjectAlternativeNames: ["*.example.com"]}

key_algorithm_only_for_imports:
  broken: {cert acm.Certificate: {<<: *cert, keyAlgorithm: RSA_4096}}
  at: cert.keyAlgorithm
  fixed: {cert.keyAlgorithm: EC_secp384r1}

validation_domain_not_a_parent:
  broken:
    cert acm.Certificate:
      domainName: www.example.com
      validationMethod: EMAIL
      validationOptions: [{domainName: www.example.com, validationDomain: example.org}]
  at: cert.validationOptions[0].validationDomain
  fixed: {"cert.validationOptions[0].validationDomain": example.com}

import_not_plain_pem:
  broken:
    cert acm.Certificate:
      privateKey: $unknown
      certificateBody: !repeat ["-----BEGIN CERTIFICATE-----\nMIIB\n-----END CERTIFICATE-----\n", 2]
  at: cert.certificateBody
  fixed: {cert.certificateBody: "-----BEGIN CERTIFICATE-----\nMIIB\n-----END CERTIFICATE-----\n"}

validation_does_not_fit_certificate:
  broken:
    cert acm.Certificate: {<<: *cert, validationMethod: EMAIL}
    issued acm.CertificateValidation: {certificateArn: $cert.arn, validationRecordFqdns: [_a1.example.com]}
  at: issued.validationRecordFqdns
  fixed: {cert.validationMethod: DNS}

validation_records_in_private_zone:
  broken:
    zone route53.Zone: {name: example.com, vpcs: [{vpcId: $unknown}]}
    proof route53.Record: {zoneId: $zone.zoneId, name: $unknown, type: CNAME, ttl: 60, records: [$unknown]}
    issued acm.CertificateValidation: {certificateArn: $unknown, validationRecordFqdns: [$proof.fqdn]}
  at: issued.validationRecordFqdns
  fixed: {zone.vpcs: null}

validation_lacks_records:
  broken:
    cert acm.Certificate: {<<: *cert, subjectAlternativeNames: [www.example.com]}
    issued acm.CertificateValidation: {certificateArn: $cert.arn, validationRecordFqdns: [$unknown]}
  at: issued.validationRecordFqdns
  fixed: {cert.subjectAlternativeNames: ["*.example.com"]}

validation_record_created_twice:
  broken:
    cert acm.Certificate: {<<: *cert, subjectAlternativeNames: ["*.example.com"]}
    a route53.Record: &proof {zoneId: Z0123456789ABC, name: $cert.id, type: CNAME, ttl: 60, records: [$cert.id]}
    b route53.Record: *proof
  at: b.allowOverwrite
  fixed: {a.allowOverwrite: true, b.allowOverwrite: true}

certificate_used_before_validation:
  broken:
    cert acm.Certificate: *cert
    host apigateway.DomainName: {domainName: example.com, certificateArn: $cert.arn}
  at: host.certificateArn
  fixed: {issued acm.CertificateValidation: {certificateArn: $cert.arn}, host.certificateArn: $issued.id}

validation_records_in_unrelated_zone:
  broken:
    cert acm.Certificate: *cert
    zone route53.Zone: {name: example.org}
    proof route53.Record: {zoneId: $zone.zoneId, name: $unknown, type: CNAME, ttl: 60, records: [$unknown]}
    issued acm.CertificateValidation: {certificateArn: $cert.arn, validationRecordFqdns: [$proof.fqdn]}
  at: issued.validationRecordFqdns
  fixed: {zone.name: example.com}

request_without_validation_method:
  broken: {cert acm.Certificate: {domainName: example.com}}
  at: cert.validationMethod
  fixed: {cert.validationMethod: DNS}
  valid: [{cert.certificateAuthorityArn: $unknown}]
