_grant: &grant {keyId: $unknown, granteePrincipal: "arn:aws:iam::123456789012:role/app", operations: [Encrypt]}

key_usage_unsupported:
  broken:
    signer kms.Key: {customerMasterKeySpec: ECC_NIST_P256}
  at: signer.keyUsage
  fixed: {signer.keyUsage: SIGN_VERIFY}
  valid: [{signer.customerMasterKeySpec: RSA_2048}]

rotation_unsupported:
  broken:
    signer kms.Key: {customerMasterKeySpec: RSA_2048, keyUsage: SIGN_VERIFY, enableKeyRotation: true}
  at: signer.enableKeyRotation
  fixed: {signer.enableKeyRotation: null}

custom_store_key_unsupported:
  broken:
    data kms.Key: {customKeyStoreId: cks-1234567890abcdef0, multiRegion: true}
  at: data.multiRegion
  fixed: {data.multiRegion: null}

external_key_enabled_without_material:
  broken:
    own kms.ExternalKey: {enabled: true}
  at: own.enabled
  fixed: {own.enabled: null}

alias_where_key_required:
  broken:
    app kms.Alias: {name: alias/app, targetKeyId: alias/data}
  at: app.targetKeyId
  fixed: {app.targetKeyId: 1234abcd-12ab-34cd-56ef-1234567890ab}

replica_key_impossible:
  broken:
    data kms.Key: {}
    west kms.ReplicaKey: {primaryKeyArn: $data.arn, region: us-west-2}
  at: west.primaryKeyArn
  fixed: {data.multiRegion: true}

grant_constraints_conflict:
  broken:
    app kms.Grant: {<<: *grant, constraints: [{encryptionContextEquals: {app: web}, encryptionContextSubset: {team: web}}]}
  at: app.constraints[0].encryptionContextSubset
  fixed: {"app.constraints[0].encryptionContextSubset": null}

grant_only_delegates:
  broken:
    app kms.Grant: {<<: *grant, operations: [CreateGrant]}
  at: app.operations
  fixed: {app.operations: [CreateGrant, Decrypt]}

grant_operation_unsupported:
  - broken:
      data kms.Key: {}
      app kms.Grant: {<<: *grant, keyId: $data.keyId, operations: [Encrypt, Sign]}
    at: app.operations[1]
    fixed: {app.operations: [Encrypt, GenerateDataKey]}
  - broken:
      key kms.Key: {customerMasterKeySpec: RSA_2048}
      grant kms.Grant:
        keyId: $key.keyId
        granteePrincipal: "arn:aws:iam::123456789012:role/app"
        operations: [Decrypt]
        constraints: [{encryptionContextEquals: {team: data}}]
    at: grant.constraints
    fixed: {grant.constraints: null}

key_unfit_for_encryption_at_rest:
  broken:
    data kms.Key: {customerMasterKeySpec: RSA_2048}
    login secretsmanager.Secret: {kmsKeyId: $data.arn}
  at: login.kmsKeyId
  fixed: {data.customerMasterKeySpec: null}
