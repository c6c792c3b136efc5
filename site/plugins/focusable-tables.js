function visit(node) {
  if (node.tagName === 'table') node.properties.tabIndex = 0;
  node.children?.forEach(visit);
}

/** A wide table scrolls on a phone, and whatever scrolls must be within the keyboard's reach. */
export const focusableTables = () => visit;
