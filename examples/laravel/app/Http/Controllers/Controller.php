<?php

namespace App\Http\Controllers;

use Illuminate\Http\JsonResponse;

abstract class Controller
{
    protected function ok(mixed $result, int $status = 200): JsonResponse
    {
        return response()->json(['ok' => true, 'result' => $result], $status);
    }
}
