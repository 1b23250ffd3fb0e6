_site: &site {bucket: example-site}
_owners: &owners {bucket: $site.id, rule: {objectOwnership: BucketOwnerPreferred}}
_open: &open {bucket: $site.id, blockPublicAcls: false, blockPublicPolicy: false}

acl_while_acls_disabled:
  - broken:
      site s3.Bucket: *site
      acl s3.BucketAcl: {bucket: $site.id, acl: private}
    at: acl.acl
    fixed: {owners s3.BucketOwnershipControls: *owners}
    valid: [{acl.bucket: elsewhere}]
  - broken:
      site s3.Bucket: *site
      owners s3.BucketOwnershipControls: {<<: *owners, rule: {objectOwnership: BucketOwnerEnforced}}
      page s3.BucketObjectv2: {bucket: $site.id, key: index.html, content: hello, acl: public-read}
    at: page.acl
    fixed: {page.acl: null}
    valid: [{page.acl: bucket-owner-full-control}]

new_bucket_with_inline_acl:
  broken:
    site s3.Bucket: {<<: *site, acl: public-read}
  at: site.acl
  fixed: {site.acl: null}
  valid: [{site.acl: private}]

public_acl_on_blocked_bucket:
  broken:
    site s3.Bucket: *site
    owners s3.BucketOwnershipControls: *owners
    acl s3.BucketAcl: {bucket: $site.id, acl: public-read}
  at: acl.acl
  fixed: {open s3.BucketPublicAccessBlock: *open}
  valid: [{acl.acl: log-delivery-write}]

public_policy_on_blocked_bucket:
  - broken: &public
      site s3.Bucket: *site
      read s3.BucketPolicy:
        bucket: $site.id
        policy: !json
          Version: 2012-10-17
          Statement: [{Effect: Allow, Principal: "*", Action: "s3:GetObject", Resource: "arn:aws:s3:::example-site/*"}]
    at: read.policy
    fixed: {open s3.BucketPublicAccessBlock: *open}
    valid:
      - {"read.policy.Statement[0].Condition": {StringEquals: {"aws:SourceVpce": vpce-0123456789abcdef0}}}
      - {"read.policy.Statement[0].Effect": Deny}
  - broken:
      <<: *public
      block s3.BucketPublicAccessBlock: {<<: *open, blockPublicPolicy: true}
    at: read.policy
    fixed: {block.blockPublicPolicy: false}

grantee_not_identified:
  broken:
    acl s3.BucketAcl:
      bucket: example-site
      accessControlPolicy:
        owner: {id: $unknown}
        grants: [{permission: READ, grantee: {type: CanonicalUser, id: "123456789012"}}]
  at: acl.accessControlPolicy.grants[0].grantee.id
  fixed: {"acl.accessControlPolicy.grants[0].grantee.id": !repeat [c4, 32]}
