_trust: &trust !json {Version: 2012-10-17, Statement: [{Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: ec2.amazonaws.com}}]}
_read: &read !json {Version: 2012-10-17, Statement: [{Effect: Allow, Action: "s3:GetObject", Resource: "*"}]}

identity_not_given_by_name:
  broken:
    web iam.InstanceProfile: {role: "arn:aws:iam::123456789012:role/web"}
  at: web.role
  fixed: {web.role: web}

policy_arn_malformed:
  broken:
    read iam.RolePolicyAttachment: {role: web, policyArn: "arn:aws:iam::123456789012:role/reader"}
  at: read.policyArn
  fixed: {read.policyArn: "arn:aws:iam::123456789012:policy/reader"}

aws_managed_policy_unknown:
  - broken:
      logs iam.RolePolicyAttachment: {role: web, policyArn: "arn:aws:iam::aws:policy/AWSLambdaBasicExecutionRole"}
    at: logs.policyArn
    fixed: {logs.policyArn: "arn:aws:iam::aws:policy/service-role/AWSLambdaBasicExecutionRole"}
  - broken:
      admin iam.RolePolicyAttachment: {role: web, policyArn: "arn:aws:iam::aws:policy/AWSLambdaFullAccess"}
    at: admin.policyArn
    fixed: {admin.policyArn: "arn:aws:iam::aws:policy/AWSLambda_FullAccess"}

service_linked_policy_attached:
  broken:
    ecs iam.RolePolicyAttachment: {role: web, policyArn: "arn:aws:iam::aws:policy/aws-service-role/AmazonECSServiceRolePolicy"}
  at: ecs.policyArn
  fixed: {ecs iam.ServiceLinkedRole: {awsServiceName: ecs.amazonaws.com}}

policy_in_other_partition:
  broken:
    provider: {region: us-gov-west-1}
    read iam.RolePolicyAttachment: {role: web, policyArn: "arn:aws:iam::aws:policy/ReadOnlyAccess"}
  at: read.policyArn
  fixed: {read.policyArn: "arn:aws-us-gov:iam::aws:policy/ReadOnlyAccess"}

path_without_slashes:
  broken:
    ana iam.User: {path: /staff}
  at: ana.path
  fixed: {ana.path: /staff/}
  valid:
    - {ana.path: /}

role_in_reserved_namespace:
  broken:
    ecs iam.Role: {name: AWSServiceRoleForECS, assumeRolePolicy: *trust}
  at: ecs.name
  fixed: {ecs iam.ServiceLinkedRole: {awsServiceName: ecs.amazonaws.com}}

service_linked_suffix_unsupported:
  broken:
    search iam.ServiceLinkedRole: {awsServiceName: es.amazonaws.com, customSuffix: shop}
  at: search.customSuffix
  fixed: {search.customSuffix: null}
  valid:
    - {search.awsServiceName: autoscaling.amazonaws.com}

inline_policy_name_repeated:
  broken:
    first iam.RolePolicy: {role: web, name: access, policy: *read}
    second iam.RolePolicy: {role: web, name: access, policy: *read}
  at: second.name
  fixed: {second.name: more-access}
  valid:
    - {second.role: worker}

inline_policy_incomplete:
  broken:
    web iam.Role: {assumeRolePolicy: *trust, inlinePolicies: [{policy: *read}]}
  at: web.inlinePolicies[0].name
  fixed: {"web.inlinePolicies[0].name": read}
  valid:
    - {web.inlinePolicies: [{}]}

pgp_key_not_base64:
  broken:
    ci iam.AccessKey: {user: ci, pgpKey: "-----BEGIN PGP PUBLIC KEY BLOCK-----\nmQENBFexample\n-----END PGP PUBLIC KEY BLOCK-----"}
  at: ci.pgpKey
  fixed: {ci.pgpKey: mQENBFexample}
  valid:
    - {ci.pgpKey: "keybase:ana"}

certificate_not_pem:
  broken:
    site iam.ServerCertificate: {certificateBody: certs/site.pem, privateKey: $unknown}
  at: site.certificateBody
  fixed: {site.certificateBody: "-----BEGIN CERTIFICATE-----\nMIIBexample\n-----END CERTIFICATE-----"}

ssh_key_not_rsa:
  broken:
    git iam.SshKey: {username: ana, encoding: SSH, publicKey: ssh-ed25519 AAAAexample}
  at: git.publicKey
  fixed: {git.publicKey: ssh-rsa AAAAexample}

password_shorter_than_policy:
  broken:
    rules iam.AccountPasswordPolicy: {minimumPasswordLength: 24}
    ana iam.UserLoginProfile: {user: ana}
  at: ana.passwordLength
  fixed: {ana.passwordLength: 24}
