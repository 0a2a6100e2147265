<?php

namespace App\Http\Middleware;

use App\Exceptions\Refusal;
use Closure;
use Illuminate\Http\Request;
use Symfony\Component\HttpFoundation\Response;

class RequireTenant
{
    public function handle(Request $request, Closure $next): Response
    {
        if ($request->header('X-Tenant') !== config('casino.tenant')) {
            throw new Refusal('Cabeçalho X-Tenant ausente ou desconhecido.');
        }

        return $next($request);
    }
}
