"""The decoded form of a resource that the pack, the guards and the state tool share."""
