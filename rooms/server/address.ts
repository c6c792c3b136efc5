import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import proxyAddress from 'proxy-addr';

/**
 * Gives the function that says where a request comes from. `X-Forwarded-For` is believed only from these proxies.
 * One household has a whole IPv6 network, so that counts as one address.
 */
export function addressReader(proxies: string[]): (request: IncomingMessage) => string {
  const trusted = proxyAddress.compile(proxies);
  return (request) => {
    const text = proxyAddress(request, trusted) ?? '';
    if (!ipaddr.isValid(text)) return text;
    const address = ipaddr.process(text);
    return address.toByteArray().slice(0, 8).join('.');
  };
}
