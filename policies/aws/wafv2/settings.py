"""Headers, pointers, token domains and the kinds of resource that WAF inputs name."""

from __future__ import annotations

from ...documents.arn import parse_arn
from ...kit import Findings, Resource, Stack, Value, api, rule, stack_rule, unique
from .reading import HOLDERS, MODEL, bodies, bodies_in, choices, field, rules_of

ARN_TYPES = ("webacl", "rulegroup", "ipset", "regexpatternset")


@rule(*HOLDERS, advisory=True, source=api(MODEL, "CustomRequestHandling"))
def custom_header_repeated(holder: Resource) -> Findings:
    """An action inserts or returns each header name once.

    WAF refuses the rule. Join the values in one header.
    """
    actions = [field(entry, "action") for entry in rules_of(holder)]
    if holder.kind == "wafv2.WebAcl":
        actions.append(holder["defaultAction"])
    for choice in (choice for action in actions for choice in choices(action)):
        blocks = str(choice.key).lower() == "block"
        path = ("customResponse", "responseHeaders") if blocks else ("customRequestHandling", "insertHeaders")
        # Exact copies merge in the provider's set.
        headers = {repr(header.raw): header for header in field(choice, *path)}.values()
        yield from unique(field(header, "name") for header in headers)


@rule(*HOLDERS, advisory=True, source=api(MODEL, "JsonMatchPattern"))
def json_path_not_a_pointer(holder: Resource) -> Findings:
    """The parts of a JSON body to inspect are given as JSON Pointers.

    WAF refuses dotted paths and JSONPath. Write /user/name.
    """
    for entry in rules_of(holder):
        for _, body in bodies(entry):
            if type(body.raw) is dict and any(key.lower() == "fieldtomatch" for key in body.raw):
                for path in field(body, "fieldToMatch", "jsonBody", "matchPattern", "includedPaths"):
                    if path.violates(r"/.*"):
                        yield path.fault("must be a JSON Pointer such as /user/name")


@rule("wafv2.WebAcl", advisory=True, source=api(MODEL, "CreateWebACL"))
def token_domain_unusable(acl: Resource) -> Findings:
    """A token domain is a domain of your own, not a public suffix.

    WAF refuses the web ACL. Give a name such as example.com, which covers its subdomains too.
    """
    for domain in acl["tokenDomains"]:
        if domain.matches(r"(?i)(?!localhost$)[a-z]+|(co|com|gov|org)\.(uk|au)|cloudfront\.net"):
            yield domain.fault("cannot be a public suffix")


def _names_other_type(value: Value, wanted: str) -> bool:
    arn = parse_arn(value)
    if arn is None or arn.service != "wafv2":
        return False
    found = arn.resource.partition("/")[2].partition("/")[0]
    return found in ARN_TYPES and found != wanted


@stack_rule(*HOLDERS, "wafv2.WebAclAssociation", advisory=True, source=api(MODEL, "AssociateWebACL"))
def reference_of_wrong_kind(stack: Stack) -> Findings:
    """An association takes a WAFv2 web ACL, and each reference statement the kind of resource that it is named for.

    WAF answers that the ARN is not valid. A rule group protects nothing until a web ACL refers to it.
    """
    for association in stack.of("wafv2.WebAclAssociation"):
        value = association["webAclArn"]
        other = stack.find(value, "wafv2.RuleGroup", "waf.WebAcl", "wafregional.WebAcl") if value.unknown else None
        if other or _names_other_type(value, "webacl") or value.matches(r"arn:[^:]*:waf(-regional)?:.*"):
            yield value.fault("must be the ARN of a WAFv2 web ACL")
    for holder in stack.of(*HOLDERS):
        for wanted in ARN_TYPES[1:]:
            for body in bodies_in(holder, f"{wanted}ReferenceStatement"):
                if _names_other_type(value := field(body, "arn"), wanted):
                    yield value.fault("is the ARN of another kind of WAF resource than this statement takes")
