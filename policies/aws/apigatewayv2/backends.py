"""Integrations and authorizers."""

from __future__ import annotations

import re

from ...kit import Findings, Resource, Stack, api, between, forbids, one_of, requires, rule, stack_rule
from ..apigateway.links import LAMBDA_URI, LAMBDA_URI_HINT
from .apis import MODEL, parts

INTEGRATION, AUTHORIZER = "apigatewayv2.Integration", "apigatewayv2.Authorizer"
WEBSOCKET_PARTS = ("apigatewayv2.RouteResponse", "apigatewayv2.IntegrationResponse", "apigatewayv2.Model")
CREATE_INTEGRATION = api(MODEL, "CreateIntegration")
CREATE_AUTHORIZER = api(MODEL, "CreateAuthorizer")
SUBTYPE_PARAMETERS = {
    "EventBridge-PutEvents": ("Detail", "DetailType", "Source"),
    "Kinesis-PutRecord": ("StreamName", "Data", "PartitionKey"),
    "SQS-DeleteMessage": ("QueueUrl", "ReceiptHandle"),
    "SQS-PurgeQueue": ("QueueUrl",),
    "SQS-ReceiveMessage": ("QueueUrl",),
    "SQS-SendMessage": ("QueueUrl", "MessageBody"),
    "StepFunctions-StartExecution": ("StateMachineArn",),
    "StepFunctions-StartSyncExecution": ("StateMachineArn",),
    "StepFunctions-StopExecution": ("ExecutionArn",),
}
RESERVED_HEADER = (
    r"(?i)\w+:header\.((access-control|apigw|x-amzn?)-.*|Authorization|Connection|Content-(Encoding|Length|Location)"
    r"|Forwarded|Keep-Alive|Origin|Proxy-Auth.*|TE|Trailers|Transfer-Encoding|Upgrade|X-Forwarded-(For|Host|Proto)|Via)"
)


@rule(INTEGRATION, source=CREATE_INTEGRATION)
def integration_lacks_setting(integration: Resource) -> Findings:
    """An integration needs a URI or a subtype with its role and parameters; HTTP needs a method, and VPC_LINK a link.

    API Gateway refuses the integration. Add the setting.
    """
    kind, subtype = integration.pick("integrationType", "integrationSubtype")
    if subtype.given:
        yield from requires(integration, "credentialsArn", when="with integrationSubtype")
        parameters = integration["requestParameters"]
        for name in SUBTYPE_PARAMETERS.get(subtype.text or "", ()):
            if parameters.at(name).absent:
                yield parameters.at(name).fault("is required for this integrationSubtype")
    elif subtype.missing and kind.is_not("MOCK"):
        yield from requires(integration, "integrationUri", when="unless the type is MOCK")
        if kind.is_any("HTTP", "HTTP_PROXY", "AWS"):
            yield from requires(integration, "integrationMethod", when="for this integrationType")
    if integration["connectionType"].is_any("VPC_LINK"):
        yield from requires(integration, "connectionId", when="for a VPC_LINK connection")


@rule(INTEGRATION, source=CREATE_INTEGRATION)
def integration_settings_disagree(integration: Resource) -> Findings:
    """Payload format 2.0 is only for Lambda proxies, a subtype replaces the URI, and each type has its form of URI.

    API Gateway refuses the integration. Use format 1.0, a URL for HTTP_PROXY, and a function for AWS_PROXY.
    """
    kind, uri = integration.pick("integrationType", "integrationUri")
    if integration["integrationSubtype"].given or kind.is_not("AWS_PROXY"):
        yield from one_of(integration["payloadFormatVersion"], "1.0", when="except for a Lambda proxy")
    if integration["integrationSubtype"].given:
        yield from one_of(kind, "AWS_PROXY", when="with integrationSubtype")
        if uri.given:
            yield uri.fault("cannot be set with integrationSubtype; remove it", sure=False)
    elif kind.is_any("AWS_PROXY"):
        if uri.violates(r".*(:lambda:|\$\{).*"):
            yield uri.fault("must be a Lambda function's ARN or invokeArn for AWS_PROXY")
        if integration["connectionType"].is_any("VPC_LINK"):
            yield integration["connectionType"].fault("cannot be VPC_LINK for AWS_PROXY", sure=False)
    elif kind.is_any("HTTP", "HTTP_PROXY") and integration["connectionType"].default("INTERNET").is_any("INTERNET"):
        if uri.violates(r"(?i)(https?://|\$\{).+"):
            yield uri.fault("must be a URL, unless connectionType is VPC_LINK")


@stack_rule(INTEGRATION, source=CREATE_INTEGRATION)
def integration_of_other_protocol(stack: Stack) -> Findings:
    """HTTP APIs take only proxy integrations without templates; WebSocket APIs only format 1.0 and 29 seconds.

    API Gateway refuses the integration. For mapping templates and mocks, use a REST API.
    """
    for integration in parts(stack, INTEGRATION, "HTTP"):
        when = "in an HTTP API"
        yield from one_of(integration["integrationType"], "AWS_PROXY", "HTTP_PROXY", when=when)
        yield from between(integration["timeoutMilliseconds"], None, 30000, when=when)
        for value in integration.pick("contentHandlingStrategy", "templateSelectionExpression", "requestTemplates"):
            if value.text or value.count:
                yield value.fault("can be set only in a WebSocket API", sure=False)
    for integration in parts(stack, INTEGRATION, "WEBSOCKET"):
        when = "in a WebSocket API"
        yield from forbids(integration, "integrationSubtype", when=when)
        for finding in (
            *forbids(integration, "responseParameters", when=when),
            *between(integration["timeoutMilliseconds"], None, 29000, when=when),
        ):
            yield finding._replace(sure=False)
        if integration["integrationType"].is_any("AWS_PROXY"):
            yield from one_of(integration["payloadFormatVersion"], "1.0", when=when)
            yield from (
                f._replace(sure=False) for f in one_of(integration["integrationMethod"], "POST", when="for Lambda")
            )
            if integration["integrationUri"].matches(r"arn:[^:]*:lambda:.*"):
                yield integration["integrationUri"].fault(f"must be {LAMBDA_URI_HINT}", sure=False)


@stack_rule(INTEGRATION, source=CREATE_INTEGRATION)
def private_integration_without_listener(stack: Stack) -> Findings:
    """An HTTP API reaches a VPC through the ARN of a load balancer's listener or of a Cloud Map service.

    API Gateway refuses a URL or the load balancer itself. Pass the listener's `arn` as `integrationUri`.
    """
    for integration in parts(stack, INTEGRATION, "HTTP"):
        uri = integration["integrationUri"]
        if integration["connectionType"].is_any("VPC_LINK"):
            wrong = uri.violates(r"arn:.*:(listener|service)/.*|.*\$\{.*")
            if wrong or (
                stack.find(uri, "lb.LoadBalancer", "lb.TargetGroup") and not stack.used_by(uri, "lb.Listener")
            ):
                # A listener can also be looked up by its load balancer's ARN.
                yield uri.fault("must be the ARN of a listener or a Cloud Map service", sure=wrong)


@stack_rule(INTEGRATION, advisory=True, source=CREATE_INTEGRATION)
def invalid_parameter_mapping(stack: Stack) -> Findings:
    """An HTTP API maps parameters with keys such as overwrite:header.Name, and cannot change reserved headers.

    API Gateway answers "Invalid mapping expression specified". The integration.request form is for other kinds of API.
    """
    for integration in parts(stack, INTEGRATION, "HTTP"):
        maps = integration.each("responseParameters.mappings")
        if integration["integrationSubtype"].missing:
            maps.append(integration["requestParameters"])
        for key, value in (entry for mapping in maps for entry in mapping.items()):
            if not re.fullmatch(r"(append|overwrite|remove):(header|querystring)\..+|overwrite:(path|statuscode)", key):
                yield value.fault("must have a key such as overwrite:path or append:header.Name")
            elif re.fullmatch(RESERVED_HEADER, key):
                yield value.fault("changes a header that API Gateway reserves")


@rule(AUTHORIZER, source=CREATE_AUTHORIZER)
def authorizer_lacks_setting(authorizer: Resource) -> Findings:
    """A JWT authorizer needs an issuer URL, an audience and one source; a REQUEST authorizer needs an invoke ARN.

    API Gateway refuses the authorizer. A user pool's `endpoint` needs https:// in front to serve as the issuer.
    """
    if authorizer["authorizerType"].is_any("JWT"):
        when, jwt = "for a JWT authorizer", authorizer["jwtConfiguration"]
        yield from requires(authorizer, "jwtConfiguration", "identitySources", when=when)
        if jwt.given:
            yield from requires(jwt, "issuer", "audiences", when=when)
        if jwt["issuer"].violates(r"https?://.+"):
            yield jwt["issuer"].fault("must be a URL that starts with https://")
        if len(set(authorizer["identitySources"].texts or ())) > 1:
            yield authorizer["identitySources"].fault(f"may hold only one source {when}", sure=False)
    elif authorizer["authorizerType"].is_any("REQUEST"):
        yield from requires(authorizer, "authorizerUri", when="for a REQUEST authorizer")
        if authorizer["authorizerUri"].violates(LAMBDA_URI):
            yield authorizer["authorizerUri"].fault(f"must be {LAMBDA_URI_HINT}")


@rule(AUTHORIZER, source=CREATE_AUTHORIZER)
def authorizer_settings_disagree(authorizer: Resource) -> Findings:
    """Caching needs a Lambda authorizer with an identity source, and simple responses need payload format 2.0.

    API Gateway refuses the authorizer. Set the TTL to 0, or add what is missing.
    """
    ttl = authorizer["authorizerResultTtlInSeconds"]
    if authorizer["authorizerType"].is_any("JWT"):
        for finding in forbids(
            authorizer,
            "authorizerResultTtlInSeconds",
            "authorizerPayloadFormatVersion",
            "enableSimpleResponses",
            when="on a JWT authorizer",
        ):
            yield finding._replace(sure=False)
    elif authorizer["authorizerType"].is_any("REQUEST"):
        if ttl.above(0):
            yield from requires(authorizer, "identitySources", when="when results are cached")
        if authorizer["enableSimpleResponses"].is_true:
            yield from one_of(authorizer["authorizerPayloadFormatVersion"], "2.0", when="for simple responses")


@stack_rule(AUTHORIZER, source=CREATE_AUTHORIZER)
def authorizer_of_other_protocol(stack: Stack) -> Findings:
    """HTTP and WebSocket authorizers write identity sources differently, and only HTTP has JWT and payload formats.

    API Gateway refuses the authorizer. Use $request.header.Name for HTTP, and route.request.header.Name for WebSocket.
    """
    for authorizer in parts(stack, AUTHORIZER, "HTTP"):
        if authorizer["authorizerType"].is_any("REQUEST"):
            yield from requires(
                authorizer, "authorizerPayloadFormatVersion", when="for a Lambda authorizer of an HTTP API"
            )
        for source in authorizer["identitySources"]:
            if source.violates(r"\$\{?(request\.(header|querystring)|context|stageVariables)\..+"):
                yield source.fault("must look like $request.header.Authorization", sure=not source.starts_with("$"))
    for authorizer in parts(stack, AUTHORIZER, "WEBSOCKET"):
        when = "in a WebSocket API"
        yield from one_of(authorizer["authorizerType"], "REQUEST", when=when)
        if authorizer["authorizerType"].is_any("REQUEST"):
            yield from forbids(authorizer, "authorizerPayloadFormatVersion", "enableSimpleResponses", when=when)
            yield from (f._replace(sure=False) for f in forbids(authorizer, "authorizerResultTtlInSeconds", when=when))
            for source in authorizer["identitySources"]:
                if source.violates(r"(route\.request|context|stageVariables)\..+"):
                    yield source.fault("must look like route.request.header.Auth", sure=False)


@stack_rule(*WEBSOCKET_PARTS, source=api(MODEL, "CreateRouteResponse"))
def unusable_response_or_model(stack: Stack) -> Findings:
    """Only WebSocket APIs have responses and models; a response's key is $default or, for an integration, /pattern/.

    API Gateway refuses the resource. In an HTTP API, use the integration's `responseParameters`.
    """
    for kind in WEBSOCKET_PARTS:
        for part in parts(stack, kind, "HTTP"):
            yield part["apiId"].fault("must name a WebSocket API", sure=False)
    for response in stack.of("apigatewayv2.RouteResponse"):
        yield from one_of(response["routeResponseKey"], "$default")
    for response in stack.of("apigatewayv2.IntegrationResponse"):
        if response["integrationResponseKey"].violates(r"\$default|/.*/"):
            yield response["integrationResponseKey"].fault("must be $default or a pattern such as /200/", sure=False)


@stack_rule(INTEGRATION, advisory=True, source=CREATE_INTEGRATION)
def vpc_link_of_other_kind(stack: Stack) -> Findings:
    """An HTTP API takes an apigatewayv2.VpcLink, and a WebSocket API an apigateway.VpcLink.

    API Gateway answers that the link is not valid or not supported. Use the link from the other module.
    """
    for protocol, wrong in (("HTTP", "apigateway.VpcLink"), ("WEBSOCKET", "apigatewayv2.VpcLink")):
        for integration in parts(stack, INTEGRATION, protocol):
            if link := stack.find(integration["connectionId"], wrong):
                yield integration["connectionId"].fault(f"names {link}, which an API of this protocol cannot use")
