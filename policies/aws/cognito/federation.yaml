_google: &google
  userPoolId: $unknown
  providerName: Google
  providerType: Google
  providerDetails: {client_id: web, client_secret: $unknown, authorize_scopes: email}

invalid_domain_prefix:
  broken: {login cognito.UserPoolDomain: {userPoolId: $unknown, domain: shop-cognito}}
  at: login.domain
  fixed: {login.domain: shop-login}
  valid: [{login.domain: cognito.example.com, login.certificateArn: $unknown}]

unusable_domain_certificate:
  broken:
    provider: {region: eu-west-1}
    cert acm.Certificate: {domainName: login.example.com, validationMethod: DNS}
    login cognito.UserPoolDomain: {userPoolId: $unknown, domain: login.example.com, certificateArn: $cert.arn}
  at: login.certificateArn
  fixed: {cert.region: us-east-1}

domain_does_not_fit_pool:
  broken:
    people cognito.UserPool: {userPoolTier: LITE}
    login cognito.UserPoolDomain: {userPoolId: $people.id, domain: shop, managedLoginVersion: 2}
  at: login.managedLoginVersion
  fixed: {people.userPoolTier: ESSENTIALS}

provider_lacks_details:
  broken:
    corp cognito.IdentityProvider:
      {userPoolId: $unknown, providerName: corp, providerType: SAML, providerDetails: {metadataUrl: "https://example.com/saml"}}
  at: corp.providerDetails.MetadataURL
  fixed: {corp.providerDetails: {MetadataURL: "https://example.com/saml"}}

provider_name_does_not_fit_type:
  broken: {google cognito.IdentityProvider: {<<: *google, providerName: google-prod}}
  at: google.providerName
  fixed: {google.providerName: Google}

attribute_mapping_does_not_fit_pool:
  broken:
    people cognito.UserPool: {schemas: [{name: email, attributeDataType: String, required: true, mutable: true}]}
    google cognito.IdentityProvider: {<<: *google, userPoolId: $people.id, attributeMapping: {username: sub}}
  at: google.attributeMapping
  fixed: {google.attributeMapping.email: email}

malformed_user_pool_provider:
  broken:
    ids cognito.IdentityPool: {identityPoolName: shop, cognitoIdentityProviders: [{clientId: a1b2, providerName: us-east-1_a1B2c3}]}
  at: ids.cognitoIdentityProviders[0].providerName
  fixed: {"ids.cognitoIdentityProviders[0].providerName": cognito-idp.us-east-1.amazonaws.com/us-east-1_a1B2c3}

incomplete_role_mapping:
  broken:
    roles cognito.IdentityPoolRoleAttachment:
      {identityPoolId: $unknown, roles: {guest: "arn:aws:iam::123456789012:role/guest"}}
  at: roles.roles.guest
  fixed: {roles.roles: {unauthenticated: "arn:aws:iam::123456789012:role/guest"}}

parent_domain_without_address:
  broken:
    zone route53.Zone: {name: example.com}
    login cognito.UserPoolDomain: {userPoolId: $unknown, domain: login.example.com, certificateArn: $unknown}
  at: login.domain
  fixed: {apex route53.Record: {zoneId: $zone.zoneId, name: example.com, type: A, ttl: 300, records: [192.0.2.1]}}

pool_not_ready_for_setting:
  broken:
    people cognito.UserPool: {name: people}
    look cognito.UserPoolUICustomization: {userPoolId: $people.id, css: ".label-customizable {font-weight: 400;}"}
  at: look.userPoolId
  fixed: {login cognito.UserPoolDomain: {userPoolId: $people.id, domain: shop}}
