_ses: &ses {emailSendingAccount: DEVELOPER, sourceArn: $unknown}

mfa_without_factor:
  broken: {people cognito.UserPool: {mfaConfiguration: "ON"}}
  at: people.mfaConfiguration
  fixed: {people.softwareTokenMfaConfiguration: {enabled: true}}

factor_does_not_fit_mfa_mode:
  broken: {people cognito.UserPool: {softwareTokenMfaConfiguration: {enabled: true}}}
  at: people.softwareTokenMfaConfiguration.enabled
  fixed: {people.mfaConfiguration: OPTIONAL}

email_mfa_without_prerequisites:
  broken:
    people cognito.UserPool:
      mfaConfiguration: "ON"
      emailMfaConfiguration: {subject: Your code, message: "Your code is {####}"}
      emailConfiguration: *ses
      accountRecoverySetting: {recoveryMechanisms: [{name: verified_email, priority: 1}]}
  at: people.accountRecoverySetting.recoveryMechanisms
  fixed: {"people.accountRecoverySetting.recoveryMechanisms[1]": {name: verified_phone_number, priority: 2}}

sms_feature_without_sms_configuration:
  broken: {people cognito.UserPool: {autoVerifiedAttributes: [email, phone_number]}}
  at: people.smsConfiguration
  fixed: {people.smsConfiguration: {externalId: people, snsCallerArn: $unknown}}

sms_role_unusable:
  broken:
    sender iam.Role:
      managedPolicyArns: ["arn:aws:iam::aws:policy/AmazonSNSFullAccess"]
      assumeRolePolicy: !json
        Version: 2012-10-17
        Statement: [{Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: sns.amazonaws.com}}]
    people cognito.UserPool: {smsConfiguration: {externalId: people, snsCallerArn: $sender.arn}}
  at: people.smsConfiguration.snsCallerArn
  fixed: {"sender.assumeRolePolicy.Statement[0].Principal.Service": cognito-idp.amazonaws.com}

update_verification_without_auto_verification:
  broken: {people cognito.UserPool: {userAttributeUpdateSettings: {attributesRequireVerificationBeforeUpdates: [email]}}}
  at: people.userAttributeUpdateSettings.attributesRequireVerificationBeforeUpdates[0]
  fixed: {people.autoVerifiedAttributes: [email]}

email_sender_without_identity:
  broken: {people cognito.UserPool: {emailConfiguration: {emailSendingAccount: DEVELOPER, fromEmailAddress: hello@example.com}}}
  at: people.emailConfiguration.sourceArn
  fixed: {people.emailConfiguration.sourceArn: $unknown}

conflicting_recovery_mechanisms:
  broken:
    people cognito.UserPool:
      accountRecoverySetting: {recoveryMechanisms: [{name: verified_email, priority: 1}, {name: admin_only, priority: 2}]}
  at: people.accountRecoverySetting.recoveryMechanisms[1].name
  fixed: {"people.accountRecoverySetting.recoveryMechanisms[1].name": verified_phone_number}

required_custom_attribute:
  broken: {people cognito.UserPool: {schemas: [{name: givenName, attributeDataType: String, required: true}]}}
  at: people.schemas[0].required
  fixed: {"people.schemas[0].name": given_name}

invalid_attribute_schema:
  broken:
    people cognito.UserPool: {schemas: [{name: team, attributeDataType: String, stringAttributeConstraints: {minLength: "8", maxLength: "4"}}]}
  at: people.schemas[0].stringAttributeConstraints.maxLength
  fixed: {"people.schemas[0].stringAttributeConstraints.maxLength": "64"}

feature_above_tier:
  broken: {people cognito.UserPool: {userPoolTier: ESSENTIALS, userPoolAddOns: {advancedSecurityMode: ENFORCED}}}
  at: people.userPoolAddOns.advancedSecurityMode
  fixed: {people.userPoolTier: PLUS}

invalid_trigger:
  broken:
    people cognito.UserPool:
      lambdaConfig:
        preTokenGeneration: arn:aws:lambda:us-east-1:123456789012:function:old
        preTokenGenerationConfig: {lambdaArn: "arn:aws:lambda:us-east-1:123456789012:function:new", lambdaVersion: V2_0}
  at: people.lambdaConfig.preTokenGeneration
  fixed: {people.lambdaConfig.preTokenGeneration: null}

user_does_not_fit_pool:
  broken:
    people cognito.UserPool: {usernameAttributes: [email]}
    admin cognito.User: {userPoolId: $people.id, username: admin}
  at: admin.username
  fixed: {admin.username: admin@example.com}

password_breaks_policy:
  broken:
    people cognito.UserPool: {name: people}
    admin cognito.User: {userPoolId: $people.id, username: admin, password: changeme}
  at: admin.password
  fixed: {admin.password: Change-me-1}

email_sender_not_yet_verified:
  broken:
    sender ses.EmailIdentity: {email: hello@example.com}
    people cognito.UserPool: {emailConfiguration: {<<: *ses, sourceArn: $sender.arn}}
  at: people.emailConfiguration.sourceArn
  fixed: {sender: null, people.emailConfiguration.sourceArn: "arn:aws:ses:us-east-1:123456789012:identity/hello@example.com"}

user_without_usable_contact:
  broken: {admin cognito.User: {userPoolId: $unknown, username: admin, attributes: {email_verified: "true"}}}
  at: admin.attributes.email
  fixed: {admin.attributes.email: admin@example.com}
  valid: [{admin.username: admin@example.com}]
