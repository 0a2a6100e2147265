/**
 * Copies an action's parameters, which the caller may change while the action waits. What they
 * inherit still reads, such as an `AbortController`'s `signal` or a getter of a class.
 */
export function copyParameters<Parameters>(given: Parameters | undefined): Parameters & object {
  return new Proxy<Parameters & object>(Object.assign({}, given), {
    get: (copy: object, name) => Object(name in copy ? copy : given)[name],
  })
}
