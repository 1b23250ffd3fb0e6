"""An ordinary PolicyPack that takes in some of Preflight's rules."""

from pulumi_policy import EnforcementLevel, PolicyPack, ResourceValidationPolicy

from preflight.kit import all_rules, sdk_policies


def tagged(args, report):
    if args.resource_type == "aws:ec2/vpc:Vpc" and not args.props.get("tags"):
        report("Add tags.")


ours = ResourceValidationPolicy("vpc-tagged", "A VPC must be tagged.", tagged, EnforcementLevel.ADVISORY)
PolicyPack("acme", [ours, *sdk_policies(rule for rule in all_rules() if rule.service == "vpc")])
