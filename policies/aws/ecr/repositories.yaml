invalid_repository_name:
  broken:
    repo ecr.Repository: {name: Team/Orders}
  at: repo.name
  fixed: {repo.name: team/orders}
  valid: [{repo.name: a.b__c--d/e_f}]

key_without_kms_encryption:
  broken:
    repo ecr.Repository: {name: app, encryptionConfigurations: [{kmsKey: "arn:aws:kms:us-east-1:123456789012:key/0a1b"}]}
  at: repo.encryptionConfigurations[0].kmsKey
  fixed: {"repo.encryptionConfigurations[0].encryptionType": KMS}

tag_exclusions_missing:
  broken:
    repo ecr.Repository: {name: app, imageTagMutability: IMMUTABLE_WITH_EXCLUSION}
  at: repo.imageTagMutabilityExclusionFilters
  fixed: {repo.imageTagMutabilityExclusionFilters: [{filter: latest, filterType: WILDCARD}]}

invalid_scanning_rules:
  broken:
    scans ecr.RegistryScanningConfiguration:
      scanType: BASIC
      rules: [{scanFrequency: CONTINUOUS_SCAN, repositoryFilters: [{filter: "*", filterType: WILDCARD}]}]
  at: scans.rules[0].scanFrequency
  fixed: {scans.scanType: ENHANCED}

invalid_upstream_registry:
  broken:
    hub ecr.PullThroughCacheRule: {ecrRepositoryPrefix: hub, upstreamRegistryUrl: registry-1.docker.io}
  at: hub.credentialArn
  fixed: {hub.credentialArn: "arn:aws:secretsmanager:us-east-1:123456789012:secret:ecr-pullthroughcache/hub-a1b2c3"}
  valid: [{hub.upstreamRegistryUrl: public.ecr.aws}]

upstream_secret_without_prefix:
  broken:
    login secretsmanager.Secret: {name: docker-hub}
    hub ecr.PullThroughCacheRule: {ecrRepositoryPrefix: hub, upstreamRegistryUrl: registry-1.docker.io, credentialArn: $login.arn}
  at: hub.credentialArn
  fixed: {login.name: ecr-pullthroughcache/docker-hub}

repository_not_a_name:
  broken:
    expiry ecr.LifecyclePolicy: {repository: 123456789012.dkr.ecr.us-east-1.amazonaws.com/app, policy: $unknown}
  at: expiry.repository
  fixed: {expiry.repository: app}

public_repository_in_other_region:
  broken:
    tools ecrpublic.Repository: {repositoryName: tools, region: eu-west-1}
  at: tools.region
  fixed: {tools.region: us-east-1}
