/** Whether a wheel or a finger on an element has something around it to scroll. A frame's page may have. */
export function liesInScrollingPage(element: Element): boolean {
  if (window.parent !== window) return true;
  for (
    let node: Node | null = element;
    node;
    node = node instanceof ShadowRoot ? node.host : node.parentNode
  ) {
    if (!(node instanceof Element) || node.scrollHeight <= node.clientHeight + 1) continue;
    if (node === document.scrollingElement || /auto|scroll/.test(getComputedStyle(node).overflowY))
      return true;
  }
  return false;
}
