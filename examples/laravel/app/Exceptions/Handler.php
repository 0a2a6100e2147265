<?php

namespace App\Exceptions;

use Illuminate\Foundation\Exceptions\Handler as ExceptionHandler;
use Throwable;

class Handler extends ExceptionHandler
{
    protected $dontReport = [Refusal::class];

    /** The app has no error pages, and no sign-in page to redirect to. */
    public function render($request, Throwable $e)
    {
        $request->headers->set('Accept', 'application/json');

        return parent::render($request, $e);
    }
}
