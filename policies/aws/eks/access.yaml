_main: &main {name: main, roleArn: $unknown, vpcConfig: {subnetIds: [$unknown, $unknown]}}
_admin: &admin {clusterName: main, principalArn: "arn:aws:iam::123456789012:role/admin"}
_view: &view
  {<<: *admin, policyArn: "arn:aws:eks::aws:cluster-access-policy/AmazonEKSViewPolicy", accessScope: {type: cluster}}
_pod: &pod {clusterName: main, namespace: shop, serviceAccount: api, roleArn: $unknown}

access_entry_without_api_mode:
  broken:
    main eks.Cluster: *main
    admin eks.AccessEntry: *admin
  at: admin.clusterName
  fixed: {main.accessConfig: {authenticationMode: API_AND_CONFIG_MAP}}

access_entry_invalid:
  - broken:
      admin eks.AccessEntry: {<<: *admin, kubernetesGroups: ["system:masters"]}
    at: admin.kubernetesGroups[0]
    fixed: {admin.kubernetesGroups: [admins]}
  - broken:
      admin eks.AccessEntry: {<<: *admin, principalArn: "arn:aws:sts::123456789012:assumed-role/admin/ada"}
    at: admin.principalArn
    fixed: {admin eks.AccessEntry: *admin}

access_entry_exists:
  broken:
    admin eks.AccessEntry: *admin
    owner eks.AccessEntry: *admin
  at: owner.principalArn
  fixed: {owner: null}
  valid: [{owner.clusterName: staging}]

access_policy_invalid:
  broken:
    view eks.AccessPolicyAssociation: {<<: *view, accessScope: {type: namespace}}
  at: view.accessScope.namespaces
  fixed: {view.accessScope.namespaces: [shop]}

access_policy_without_standard_entry:
  broken:
    admin eks.AccessEntry: {<<: *admin, type: EC2_LINUX}
    view eks.AccessPolicyAssociation: *view
  at: view.principalArn
  fixed: {admin.type: STANDARD}

pod_role_not_assumable:
  broken:
    api iam.Role:
      assumeRolePolicy: !json
        {Version: "2012-10-17", Statement: [{Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: pods.eks.amazonaws.com}}]}
    pod eks.PodIdentityAssociation: {<<: *pod, roleArn: $api.arn}
  at: pod.roleArn
  fixed: {"api.assumeRolePolicy.Statement[0].Action": ["sts:AssumeRole", "sts:TagSession"]}

pod_policy_with_session_tags:
  broken:
    pod eks.PodIdentityAssociation:
      <<: *pod
      policy: !json {Version: "2012-10-17", Statement: [{Effect: Allow, Action: "s3:GetObject", Resource: "*"}]}
  at: pod.disableSessionTags
  fixed: {pod.disableSessionTags: true}

declared_twice_in_cluster:
  broken:
    one eks.PodIdentityAssociation: *pod
    two eks.PodIdentityAssociation: *pod
  at: two.serviceAccount
  fixed: {two.namespace: billing}

access_policy_unknown:
  broken:
    view eks.AccessPolicyAssociation: {<<: *view, policyArn: "arn:aws:eks::aws:cluster-access-policy/AmazonEKSClusterPolicy"}
  at: view.policyArn
  fixed: {view.policyArn: "arn:aws:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy"}
  valid: [{view.policyArn: "arn:aws:eks::aws:cluster-access-policy/AmazonEMRJobPolicy"}]

pod_identity_misnamed:
  broken:
    pod eks.PodIdentityAssociation: {<<: *pod, serviceAccount: "*"}
  at: pod.serviceAccount
  fixed: {pod.serviceAccount: api}

identity_provider_invalid:
  broken:
    login eks.IdentityProviderConfig:
      clusterName: main
      oidc: {identityProviderConfigName: sts, clientId: sts.amazonaws.com, issuerUrl: "https://oidc.eks.us-east-1.amazonaws.com/id/0A1B2C3D"}
  at: login.oidc.issuerUrl
  fixed: {login.oidc.issuerUrl: "https://login.example.com"}

capability_unsuited:
  broken:
    deploys eks.Capability:
      {clusterName: main, capabilityName: deploys, type: ARGOCD, roleArn: $unknown, deletePropagationPolicy: RETAIN}
  at: deploys.configuration.argoCd
  fixed: {deploys.type: KRO}
