// Home Assistant swaps the registry of elements as it loads, and would lose those defined earlier.
void customElements.whenDefined("home-assistant").then(() => import("./register"));
