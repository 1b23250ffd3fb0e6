"""What released.pickle.txt refers to. Like a user's module, it must keep these names."""

from pulumi import dynamic


class Echo(dynamic.ResourceProvider):
    def create(self, props):
        return dynamic.CreateResult("id", props)


def count_became_size(state):
    return {"size": state["count"]}
